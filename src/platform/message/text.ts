import { translated } from "../language/language.js";

/** What users are told when the service cannot answer, or not yet. */
export const deliveryText = translated(
  {
    apology: (reference: string) =>
      `Sorry, something went wrong and I could not answer. Please try again. (Reference: ${reference})`,
    unavailable: "I can't reach my storage just now. Please try again in a few seconds.",
    noWorker:
      "No worker is running just now. Your request is saved, and the answer will appear when one is back, if that is within 15 minutes.",
    notFetched:
      "No worker is running just now, and I could not fetch your file, so it is not saved yet. To be safe, send it again, or paste its text.",
    unknownVersion: "This comes from a different version of the bot. Please run the command again.",
    tooSlow: (seconds: number) =>
      `I stopped work on this after ${seconds} seconds. Try something smaller, such as a shorter file, or try again when I am less busy.`,
    expired: "These buttons have expired. Please run the command again.",
  },
  {
    apology: (reference) => `抱歉，出了点问题，没能给出回答。请再试一次。（编号：${reference}）`,
    unavailable: "暂时连不上存储服务，请过几秒再试。",
    noWorker: "目前没有工作进程在运行。你的请求已保存，只要工作进程在 15 分钟内恢复，回答就会出现。",
    notFetched:
      "目前没有工作进程在运行，我也没能下载你的文件，所以它还没有保存。保险起见，请重新上传，或直接粘贴内容。",
    unknownVersion: "这条内容来自机器人的另一个版本，请重新运行命令。",
    tooSlow: (seconds) =>
      `这个请求处理了 ${seconds} 秒仍未完成，已停止。请缩小规模（例如换一个短一些的文件），或稍后再试。`,
    expired: "这些按钮已过期，请重新运行命令。",
  },
);
