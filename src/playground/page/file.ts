import { html, render, type TemplateResult } from "lit";
import type { FileInfo } from "../discord/files.js";
import type { PageText } from "./text.js";

export function fileView(
  { url, filename, size, content_type, description, isDropped }: FileInfo,
  t: PageText,
): TemplateResult {
  if (isDropped) return html`<p class="file">${filename} <small>${t.dropped}</small></p>`;
  const { pathname, search } = new URL(url);
  const path = pathname + search;
  if (!content_type.startsWith("image/"))
    return html`<p class="file"><a href=${path} download=${filename}>${filename}</a> <small>${formatSize(size)}</small></p>`;
  const picture = html`<img src=${path} alt=${description ?? filename} />`;
  return html`<button class="enlarge" title=${t.enlarge} @click=${() => enlarge(picture, t)}>${picture}</button>`;
}

/** Shows the picture as large as the screen. A tap on it zooms in further, and a tap beside it closes it. */
function enlarge(picture: TemplateResult, t: PageText): void {
  const dialog = document.createElement("dialog");
  dialog.className = "enlarged";
  dialog.onclick = ({ target }) => {
    if (target instanceof HTMLImageElement) target.classList.toggle("zoomed");
    else dialog.close();
  };
  dialog.onclose = () => dialog.remove();
  render(html`<button>${t.close}</button>${picture}`, dialog);
  document.body.appendChild(dialog).showModal();
}

function formatSize(bytes: number): string {
  const power = Math.min(2, Math.floor(Math.log2(bytes || 1) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KiB", "MiB"][power]}`;
}
