import { translated } from "../../platform/language/language.js";

export const helpText = translated(
  {
    description: "Where to start, and every command with an example",
    title: "Hanoi: learn recursion, one disk at a time",
    start: [
      "**New to recursion?** Start with `/hanoi practice`: short exercises with hints, from a countdown up.",
      "**Students:** get a feel for it with `/hanoi play`, see why recursion works with `/hanoi explain 3`, then give your own program to `/hanoi check`.",
      "**Tutors:** run a live round with `/hanoi quiz`. Set homework with `/hanoi-class assign`, which needs Manage Messages or the server's tutor role.",
    ],
    rulesTitle: "The rules",
    rules:
      "Move the tower from peg A to peg C, one disk at a time, never putting a larger disk on a smaller one. Disk 1 is the smallest, and stacks are listed bottom to top.",
    tutorsTitle: "For tutors",
  },
  {
    description: "从哪里开始，以及所有命令的示例",
    title: "汉诺塔：一步一步学递归",
    start: [
      "**刚学递归？** 从 `/hanoi practice` 开始：一组带提示的小练习，第一题是倒计时。",
      "**学生：** 先用 `/hanoi play` 玩一局找找感觉，再用 `/hanoi explain 3` 弄懂递归，最后把自己写的程序交给 `/hanoi check` 检查。",
      "**老师：** 用 `/hanoi quiz` 发起课堂测验；用 `/hanoi-class assign` 布置作业（需要“管理消息”权限或本服务器的教师身份组）。",
    ],
    rulesTitle: "规则",
    rules:
      "把整座塔从 A 柱移到 C 柱：每次只能移动一个圆盘，大盘不能压在小盘上。1 号盘最小，每根柱子上的圆盘从下往上列出。",
    tutorsTitle: "老师专用",
  },
);
