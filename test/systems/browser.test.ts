// The playground in Chromium, with the real bot and worker behind it.
import { describe } from "vitest";
import { BROWSER, useBrowser } from "../support/browser.js";
import { usePlayground } from "../support/use-playground.js";

describe.skipIf(!BROWSER)("in a browser", () => {
  usePlayground();
  useBrowser();

  describe("a lesson on a phone", () => import("../playground/lesson.e2e.js"));
  describe("a class on phones", () => import("../playground/class.e2e.js"));
  describe("the page", () => import("../playground/page.e2e.js"));
});
