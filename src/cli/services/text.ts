import { translated } from "../../platform/language/language.js";

export const startText = translated(
  {
    playground: (url: string) =>
      `The Hanoi playground is ready: ${url}\nIt runs on this computer, not on Discord. To go live, put DISCORD_TOKEN in .env. Press Ctrl-C to stop.`,
    ownRedis: "The playground keeps its data in a private Redis, so REDIS_URL is not used.",
    alreadyRunning: (where: string) =>
      `The playground is already running: ${where}\nUse that one, or stop it first. For a separate one, set HANOI_DATA_DIR to another folder.`,
    moved: (port: number) =>
      `Another program has the playground's port, so its address has changed, and your browser will join as a new member. To be yourself again, stop that program and start with PORT=${port}.`,
    archiveTrouble: (reason: string) =>
      `Part of the playground's channel could not be saved or read back, and will be missing after a restart: ${reason}`,
    live: "Hanoi is running. `hanoi doctor` prints the invite link. Press Ctrl-C to stop.",
    restarting: (role: string, seconds: number) =>
      `The ${role} process stopped. Starting it again in ${seconds} s.`,
  },
  {
    playground: (url) =>
      `汉诺塔体验页已就绪：${url}\n它运行在本机，不是 Discord。要正式上线，请把 DISCORD_TOKEN 写入 .env。按 Ctrl-C 停止。`,
    ownRedis: "体验页的数据保存在私有 Redis 中，因此不会使用 REDIS_URL。",
    alreadyRunning: (where) =>
      `体验页已经在运行：${where}\n请直接使用它，或先把它停止。要另开一个，请把 HANOI_DATA_DIR 设为其他目录。`,
    moved: (port) =>
      `体验页的端口被其他程序占用，所以地址变了，浏览器会以新成员的身份加入。要恢复原来的身份，请停止那个程序，再用 PORT=${port} 启动。`,
    archiveTrouble: (reason) => `体验页频道的部分内容无法保存或读取，重启后会丢失：${reason}`,
    live: "汉诺塔机器人已运行。`hanoi doctor` 会给出邀请链接。按 Ctrl-C 停止。",
    restarting: (role, seconds) => `${role} 进程已停止，${seconds} 秒后重新启动。`,
  },
);
