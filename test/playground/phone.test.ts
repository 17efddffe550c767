// The bot in Chromium at phone width. These share one playground and one browser, which are slow to start.
import { describe } from "vitest";
import { BROWSER, useBrowser } from "../support/browser.js";
import { usePlayground } from "../support/use-playground.js";
import { classTests } from "./class.e2e.js";
import { lessonTests } from "./lesson.e2e.js";

describe.skipIf(!BROWSER)("on a phone", () => {
  const playground = usePlayground();
  const open = useBrowser();
  lessonTests(playground, open);
  classTests(playground, open);
});
