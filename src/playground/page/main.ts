import { html, nothing, render } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { ChatMessage } from "../discord/messages.js";
import { Chat } from "./chat.js";
import { Composer } from "./composer.js";
import { formView } from "./form.js";
import { claimIdentity } from "./identity.js";
import { messageView } from "./message.js";
import { Scroller } from "./scroller.js";
import { refreshRelativeTimes } from "./timestamp.js";
import { topBarView } from "./top-bar.js";
import { welcomeView } from "./welcome.js";

const scroller = new Scroller(redraw);
const chat: Chat = new Chat(await claimIdentity(), {
  redraw,
  expect: (id, isOwn) => scroller.expect(id, isOwn),
});
const composer = new Composer(chat);
redraw();
scroller.watch(document.querySelector("main") as HTMLElement);
document.getElementById("line")?.focus();
setInterval(() => refreshRelativeTimes(chat.profile.locale), 1000);

function redraw(): void {
  const t = chat.text;
  document.documentElement.lang = chat.profile.locale;
  document.title = `${chat.profile.name} · ${t.title}`;
  const focusedMessage = document.activeElement?.closest("article");
  render(
    html`${topBarView(chat)}
      <p class="lost" role="alert">${chat.isLost ? t.lost : nothing}</p>
      <main>
        <div role="log" aria-label=${t.channel}>
          ${welcomeView(chat)} ${repeat(chat.messages.values(), ({ id }) => id, guardedView)}
        </div>
      </main>
      <div class="unseen" ?hidden=${!scroller.hasUnseen}>
        <button class="primary" title=${t.unseen} aria-label=${t.unseen} @click=${() => scroller.goToEnd()}>↓</button>
      </div>
      ${composer.view()} ${formView(chat)}`,
    document.body,
  );
  // An edit has taken away the button that was pressed.
  if (document.activeElement === document.body) focusedMessage?.focus({ preventScroll: true });
  scroller.align();
}

/** Every keystroke redraws the page, and must not read 500 messages' Markdown again. */
function guardedView(message: ChatMessage): unknown {
  return guard([message, chat.text, chat.members, chat.messageCommands], () => messageView(message, chat));
}
