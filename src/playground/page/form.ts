import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import type { Modal } from "../discord/rules/callback.js";
import type { PageForm } from "../protocol.js";
import type { Chat } from "./chat.js";

const LONGEST_FIELD = 4000;

export function formView(chat: Chat): unknown {
  const { form, text: t } = chat;
  if (!form) return nothing;
  const { title, components } = form.modal;
  const forget = (): void => {
    if (chat.form === form) chat.form = undefined;
    chat.tell("");
  };
  const cancel = ({ target }: Event): void => (target as Element).closest("dialog")?.close();
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const element = event.target as HTMLFormElement;
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    if (await send(new FormData(element), form, chat)) element.closest("dialog")?.close();
    else element.ariaBusy = null;
  };
  return keyed(
    form,
    html`<dialog aria-label=${title} ${ref(open)} @close=${forget}>
      <form @submit=${submit}>
        <h2>${title}</h2>
        ${components.map(
          ({ label, description, component }) =>
            html`<label><b>${label}</b> <small>${description}</small>${fieldView(component)}</label>`,
        )}
        <footer>
          <p class="notice" role="alert">${chat.notice}</p>
          <div class="row">
            <button class="primary">${t.submit}</button>
            <button type="button" @click=${cancel}>${t.cancel}</button>
          </div>
        </footer>
      </form>
    </dialog>`,
  );
}

/** A dialog can only be shown once it is in the document. A long text opens at its start. */
function open(dialog: Element | undefined): void {
  if (!(dialog instanceof HTMLDialogElement)) return;
  queueMicrotask(() => {
    for (const area of dialog.querySelectorAll("textarea")) area.setSelectionRange(0, 0);
    dialog.showModal();
  });
}

/** No field has `maxlength`, which would cut a paste short without a word. */
function fieldView(field: Modal["components"][number]["component"]): TemplateResult {
  const { custom_id: name, required = true } = field;
  if (field.type === 19) return html`<input type="file" name=${name} ?required=${required} />`;
  const { style, placeholder = "", value = "" } = field;
  return style === 1
    ? html`<input name=${name} ?required=${required} placeholder=${placeholder} .value=${value} autocomplete="off" />`
    : html`<textarea rows="8" name=${name} ?required=${required} placeholder=${placeholder} .value=${value}
        autocapitalize="off" spellcheck="false"></textarea>`;
}

/** Gives whether the bot took the form. Until it has, the form stays open, so that nothing typed is lost. */
async function send(entered: FormData, form: PageForm, chat: Chat): Promise<boolean> {
  const values: Record<string, string> = {};
  for (const { label, component } of form.modal.components) {
    const value = entered.get(component.custom_id) ?? "";
    const text = typeof value === "string" ? value : value.name && (await chat.upload(value));
    if (text === undefined) return false;
    const longest = (component.type === 4 && component.max_length) || LONGEST_FIELD;
    if (text.length > longest) {
      const fault = chat.text.fieldTooLong(label, longest, text.length);
      const takesFile = form.modal.components.some((it) => it.component.type === 19);
      chat.tell(takesFile ? chat.text.orAsFile(fault) : fault);
      return false;
    }
    values[component.custom_id] = text;
  }
  return chat.ask({ kind: "submit", form, values });
}
