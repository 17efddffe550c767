import { Refusal } from "../errors.js";
import { translated } from "../language/language.js";

export function tutorsOnly(): Refusal {
  return new Refusal(
    translated(
      "Only a tutor can do that: a moderator of the whole server (Manage Messages or Manage Server), or a member of the role that `/hanoi-class tutors` names. Moderating one channel is not enough.",
      "只有老师可以这样做，即整个服务器的管理员（拥有“管理消息”或“管理服务器”权限），或 `/hanoi-class tutors` 指定的身份组的成员。仅管理某个频道不算。",
    ),
  );
}
