import { translated } from "../../../platform/language/language.js";

export const tutorsText = translated(
  {
    description: "See who is a tutor, or make a role's members tutors",
    role: "A role whose members are tutors (needs Manage Server)",
    who: "Tutors can set homework, see everyone's work and grades, and change marks. Anyone with Manage Messages or Manage Server across the server is one.",
    noRole: "To add others, someone with Manage Server gives `/hanoi-class tutors` a `role`.",
    withRole: (role: string) =>
      `So is every member of ${role}.\nDiscord hides \`/hanoi-class\` from them until you allow it: on a computer, open Server Settings → Integrations → this app → \`/hanoi-class\`, and add the role.`,
    remove: "Remove the role",
    managersOnly: "Only someone with Manage Server can choose the tutors' role.",
    everyone: "That would let every student see and change all grades. Choose a role that only tutors have.",
  },
  {
    description: "查看谁是老师，或把某个身份组的成员设为老师",
    role: "成员都算作老师的身份组（需要“管理服务器”权限）",
    who: "老师可以布置作业、查看所有人的作业和成绩、修改分数。在整个服务器拥有“管理消息”或“管理服务器”权限的人都是老师。",
    noRole: "要添加其他人，请拥有“管理服务器”权限的人在 `/hanoi-class tutors` 中填写 `role`。",
    withRole: (role) =>
      `${role} 的成员也是老师。\nDiscord 默认不向他们显示 \`/hanoi-class\`：请在电脑上打开“服务器设置 → 整合 → 本应用 → \`/hanoi-class\`”，添加这个身份组。`,
    remove: "移除该身份组",
    managersOnly: "只有拥有“管理服务器”权限的人才能指定教师身份组。",
    everyone: "这样每个学生都能查看和修改所有成绩。请选择只有老师才有的身份组。",
  },
);
