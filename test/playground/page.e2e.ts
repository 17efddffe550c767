// The page's own controls, and what it keeps across a reload or a restart.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, open, PHONE } from "../support/browser.js";
import { listText, textbookMoves } from "../support/brute-force.js";
import { playground } from "../support/use-playground.js";

test("a newcomer on a phone asks for stats, turns pages and downloads the list", async () => {
  const tab = await open(playground.url, PHONE);
  await tab.page.getByText("This is not Discord").waitFor();
  await tab.shoot("empty");
  await button(tab.page, "/hanoi stats disks:60").click();
  const table = (await tab.sees("1152921504606846975")).locator("pre");
  const rows = await table.evaluate(
    (pre) => pre.clientHeight / Number.parseFloat(getComputedStyle(pre).lineHeight),
  );
  expect(Math.floor(rows)).toBe(7);
  await tab.shoot("stats");

  const list = await tab.run("/hanoi solve 6");
  await button(list, "Next").click();
  await tab.sees("Steps 17–32");
  await button(list, "Go to step…").click();
  await tab.page.getByLabel("Step number").fill("2^5+1");
  await tab.shoot("modal");
  await tab.page.keyboard.press("Enter");
  await tab.sees("Steps 33–48");
  await tab.shoot("solve");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), list.getByRole("link").click()]);
  expect(download.suggestedFilename()).toBe("hanoi-6.txt");
  expect(readFileSync(await download.path(), "utf8")).toBe(listText(textbookMoves(6)));
  expect(await tab.page.evaluate(() => document.querySelector("main").scrollWidth)).toBe(
    PHONE.viewport.width,
  );
});

test("the picker, autocomplete and history work by keyboard, in Chinese", async () => {
  const tab = await open(playground.url, { ...PHONE, locale: "zh-CN" });
  const { keyboard } = tab.page;
  const offers = tab.page.getByRole("listbox").getByRole("option");
  await keyboard.type("/s");
  expect(await offers.first().innerText()).toBe("/hanoi solve 列出解开汉诺塔的每一步");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await keyboard.press(key);
  expect(await offers.first().innerText()).toBe("disks 必填 圆盘数量");
  await tab.shoot("picker-zh");
  await keyboard.press("Enter");
  await tab.page.getByText("disks 是必填项").waitFor();
  await keyboard.type("d");
  await keyboard.press("Tab");
  await keyboard.type("4 variant:c");
  expect(await offers.allInnerTexts()).toEqual(["经典 (classic)", "循环 (cyclic)"]);
  await keyboard.press("Tab");
  await keyboard.type("step:l");
  await offers.getByText("last").waitFor();
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);

  const picture = (await tab.sees("第 15 步")).getByAltText(/C: 4 3 2 1/);
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBe(600);
  await tab.shoot("show-zh");
  await keyboard.press("ArrowUp");
  expect(await tab.box.inputValue()).toBe("/hanoi show disks:4 variant:classic step:last ");

  await picture.click();
  const enlarged = tab.page.getByRole("dialog").getByRole("img");
  expect((await enlarged.boundingBox()).width).toBe(PHONE.viewport.width);
  await tab.shoot("enlarged-zh");
  await enlarged.click();
  expect((await enlarged.boundingBox()).width).toBe(2 * PHONE.viewport.width);
  await button(tab.page, "关闭").click();
  await enlarged.waitFor({ state: "detached" });
});

test("each tab is a member, who stays the same across a reload", async () => {
  const one = await open(playground.url);
  const other = await open(playground.url, one);
  await one.page.getByLabel("Name").fill("<img src=x> **Ada**");
  await one.run("/hanoi stats 3 private:true");
  await one.run("/hanoi stats 4");
  await other.sees("<img src=x> **Ada** used /hanoi stats");
  expect([await one.messages.count(), await other.messages.count()]).toEqual([2, 1]);

  await Promise.all([one.page.reload(), other.page.reload()]);
  await button(await one.sees("Only you can see this"), "Dismiss").click();
  await expect.poll(() => one.messages.count()).toBe(1);
  expect(await other.page.getByLabel("Name").inputValue()).toBe("Member 2");
});

test("a quiz, a debugger and a form carry on in an open tab across a restart", async () => {
  const tab = await open(playground.url, PHONE);
  const { page } = tab;
  await page.getByLabel("Name").fill("Ada");
  const list = await tab.run("/hanoi solve 6");
  const stepper = await tab.run("/hanoi explain 3 step:2");
  const picture = stepper.locator(".picture img");
  const stateOf = async () => [
    await stepper.locator(".text").allInnerTexts(),
    await picture.getAttribute("src"),
  ];
  const placeBefore = await stateOf();
  await button(await tab.run("/hanoi quiz questions:1 pace:host topic:towers"), "Start").click();
  const question = await tab.sees("Question 1 of 1");
  await button(list, "Go to step…").click();
  await page.getByLabel("Step number").fill("33");

  await playground.stop();
  await page.getByText("Lost the server").waitFor();
  await button(page, "Submit").click();
  await page.getByRole("dialog").getByText("The server is not running").waitFor();
  await tab.shoot("form-not-sent");
  await playground.start();
  await page.getByText("Lost the server").waitFor({ state: "hidden" });
  await button(page, "Submit").click();
  await tab.sees("Steps 33–48");

  expect(await stateOf()).toEqual(placeBefore);
  expect((await page.request.get(playground.url + placeBefore[1])).status()).toBe(200);
  await stepper.getByRole("button", { name: /Into/ }).click();
  await expect.poll(stateOf).not.toEqual(placeBefore);

  await question.locator("button.primary").first().click();
  await button(await tab.sees("1 answered"), "Reveal").click();
  await button(page, "Finish").click();
  await button(await tab.sees("Final standings"), "Report").click();
  await page.getByRole("link", { name: "hanoi-quiz.csv" }).waitFor();
  await button(page, "/hanoi help").click();
  await tab.sees("Ada used /hanoi help");
});
