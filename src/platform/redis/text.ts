import { translated } from "../language/language.js";

export const redisText = translated(
  {
    fetching: (tool: string, folder: string) =>
      `No redis-server is on PATH. Fetching a private copy with ${tool} into ${folder}; no system service is started.`,
    fetchFailed: (tool: string, reason: string) => `Fetching Redis with ${tool} did not work: ${reason}`,
    notFound: (command: string) =>
      `Redis is needed and could not be fetched. Run this, then try again: ${command}`,
    didNotStart: (logFile: string) =>
      `The private Redis did not start. The reason is at the end of ${logFile}.`,
    badFolder: (folder: string, code: string) =>
      `${folder} cannot be used for Hanoi's data (${code}). Set HANOI_DATA_DIR to a folder that you can write to.`,
    restarting: "The private Redis stopped. Starting it again.",
  },
  {
    fetching: (tool, folder) =>
      `PATH 中没有 redis-server。正在用 ${tool} 下载一份私有副本到 ${folder}；不会启动任何系统服务。`,
    fetchFailed: (tool, reason) => `用 ${tool} 获取 Redis 失败：${reason}`,
    notFound: (command) => `需要 Redis，但无法自动获取。请运行以下命令后重试：${command}`,
    didNotStart: (logFile) => `私有 Redis 没能启动，原因见 ${logFile} 的末尾。`,
    badFolder: (folder, code) =>
      `无法把 ${folder} 用作数据目录（${code}）。请把 HANOI_DATA_DIR 设为可写的目录。`,
    restarting: "私有 Redis 已停止，正在重新启动。",
  },
);
