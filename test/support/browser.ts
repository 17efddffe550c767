// Real Chromium, where this machine has one.
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "microsoft-edge"];
const onPath = NAMES.flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);

export const BROWSER =
  process.env.HANOI_BROWSER ??
  [...onPath, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find((path) =>
    existsSync(path),
  );

/** This list replaces Playwright's own. The last two start a renderer each for every window. */
const UNUSED_FEATURES = [
  "AimEnabled",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
];
const FLAGS = [
  "--disable-quic",
  "--disable-gpu",
  `--disable-features=${UNUSED_FEATURES}`,
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: process.env.HANOI_SCREENSHOTS ? 2 : 1,
};

/** One member's view of the page. */
export class Tab {
  constructor(page) {
    this.page = page;
    this.box = page.locator("#line");
    this.messages = page.locator("article");
  }

  async type(line) {
    await this.box.fill(line);
    await this.box.press("Enter");
  }

  /** Sends the line, and gives the message that answers it. */
  async run(line) {
    const before = await this.messages.count();
    await this.type(line);
    const reply = this.messages.nth(before);
    await reply.locator(".text").first().waitFor({ state: "attached" });
    return reply;
  }

  /** The latest message with this text, once there is one. */
  async sees(text) {
    const message = this.messages.filter({ hasText: text }).last();
    await message.waitFor();
    return message;
  }

  /** Whether the element's first line shows between the top bar and the command box. */
  async showsTopOf(element) {
    const [list, box] = await Promise.all([this.page.locator("main").boundingBox(), element.boundingBox()]);
    return box.y >= list.y - 1 && box.y + 20 <= list.y + list.height;
  }

  attach(name, content) {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.page.locator(".composer input[type=file]").setInputFiles(file);
  }

  /** Saves a screenshot when HANOI_SCREENSHOTS names a folder. */
  async shoot(name) {
    const folder = process.env.HANOI_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await this.page.waitForFunction(() => [...document.images].every((image) => image.complete));
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

let browser;
const problems = [];

/** One browser for the tests of a file. A page must throw nothing and load nothing from elsewhere. */
export function useBrowser() {
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: BROWSER, args: FLAGS });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
}

/** `options` are those of a new window, or a tab whose window it shares. */
export async function open(url, options = {}) {
  const context = options instanceof Tab ? options.page.context() : await browser.newContext(options);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  await page.goto(url);
  await page.locator("article, .examples button").first().waitFor();
  return new Tab(page);
}
