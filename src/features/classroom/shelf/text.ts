import { translated } from "../../../platform/language/language.js";

const KEPT = { en: "Assignments that are already set keep their own copy.", zh: "已布置的作业不受影响。" };

export const shelfText = translated(
  {
    none: (noun: string) => `This server has no ${noun}s yet.`,
    unknown: (noun: string, name: string, command: string) =>
      `This server has no ${noun} called ${name}. \`/hanoi-class ${command}\` lists them.`,
    tooMany: (noun: string, most: number) => `A server holds at most ${most} ${noun}s. Delete one first.`,
    saved: (noun: string, name: string) => `Saved the ${noun} ${name}.`,
    replaced: (noun: string, name: string) =>
      `Replaced the ${noun} ${name}. The old one is attached. ${KEPT.en}`,
    needsName: "Give its `name` too.",
    fileAndDelete: "Give either `file` or `delete`, not both.",
    tooBig: (mebibytes: number) =>
      `That file is over ${mebibytes} MiB. Check that it is the right one, and plain text.`,
    more: "Show more",
    download: "Download",
    delete: "Delete",
    ask: (noun: string, name: string) => `Delete the ${noun} ${name}? ${KEPT.en}`,
    isNewer: "**It has been replaced since that message, and this would delete the newer one.**",
    confirm: "Yes, delete it",
    deleted: (noun: string, name: string) => `Deleted the ${noun} ${name}. ${KEPT.en}`,
  },
  {
    none: (noun) => `这个服务器还没有${noun}。`,
    unknown: (noun, name, command) =>
      `这个服务器没有名为 ${name} 的${noun}。可用 \`/hanoi-class ${command}\` 查看全部。`,
    tooMany: (noun, most) => `每个服务器最多保存 ${most} 个${noun}，请先删除一个。`,
    saved: (noun, name) => `已保存${noun} ${name}。`,
    replaced: (noun, name) => `已替换${noun} ${name}，旧版本见附件。${KEPT.zh}`,
    needsName: "请同时填写 `name`。",
    fileAndDelete: "`file` 和 `delete` 只能选一个。",
    tooBig: (mebibytes) => `文件超过了 ${mebibytes} MiB。请确认选对了文件，并且它是纯文本。`,
    more: "查看更多",
    download: "下载",
    delete: "删除",
    ask: (noun, name) => `要删除${noun} ${name} 吗？${KEPT.zh}`,
    isNewer: "**那条消息之后它已被替换，这里删除的将是新版本。**",
    confirm: "确认删除",
    deleted: (noun, name) => `已删除${noun} ${name}。${KEPT.zh}`,
  },
);
