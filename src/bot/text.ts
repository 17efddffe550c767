import { plural, translated } from "../platform/language/language.js";
export const botText = translated(
  {
    classDescription: "For tutors: set homework, see grades and upload questions",
    serversOnly: "Classes belong to servers. Use this in one.",
    limits: {
      member: (seconds: number) => `You are going very fast. Try again in ${plural(seconds, "second")}.`,
      server: (seconds: number) =>
        `This server is sending a lot of requests. Try again in ${plural(seconds, "second")}.`,
      paused: (_seconds: number) =>
        "You are playing in a quiz here, and its host has paused this command until it ends.",
      queue: (seconds: number) => `I am very busy just now. Try again in ${plural(seconds, "second")}.`,
      heavy: (seconds: number) =>
        `Your last big request is still running. Try again when it arrives, or in ${plural(seconds, "second")}.`,
    },
  },
  {
    classDescription: "教师专用：布置作业、查看成绩、上传题库",
    serversOnly: "班级功能只能在服务器里使用。",
    limits: {
      member: (seconds) => `操作太快了，请 ${seconds} 秒后再试。`,
      server: (seconds) => `这个服务器的请求太多了，请 ${seconds} 秒后再试。`,
      paused: () => "你正在参加本服务器的测验，主持人暂停了这个命令，测验结束后即可使用。",
      queue: (seconds) => `现在非常繁忙，请 ${seconds} 秒后再试。`,
      heavy: (seconds) => `你上一个比较耗时的请求还在处理。请等它完成，或 ${seconds} 秒后再试。`,
    },
  },
);
