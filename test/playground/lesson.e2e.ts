// Every command, in Chromium at phone width, in both languages.
import { expect, test } from "vitest";
import { button, open, PHONE } from "../support/browser.js";
import { playground } from "../support/use-playground.js";

const WORDS = {
  "en-US": {
    start: "Start",
    reveal: "Reveal",
    next: "Next",
    finish: "Finish",
    answered: "2 answered",
    votes: "How you voted",
    standings: "Final standings",
    report: "Report",
    answer: "Answer:",
    hint: "Hint",
    hinted: "Hint: ",
    solved: "Solved in 3",
    into: "Into",
    later: "Next",
    stepThrough: "Step through it",
    ended: "Every call has returned",
    panels: ["Program", "Tree", "Stack"],
    guess: "Guess",
    back: "Back",
    submit: "Submit",
    bug: "The likely bug",
    forget: "Delete my data",
    deleted: "has been deleted",
  },
  "zh-CN": {
    start: "开始",
    reveal: "公布答案",
    next: "下一题",
    finish: "结束",
    answered: "2 人已作答",
    votes: "大家的选择",
    standings: "最终排名",
    report: "报告",
    answer: "答案：",
    hint: "提示",
    hinted: "提示：",
    solved: "用 3 步完成",
    into: "步入",
    later: "下一页",
    stepThrough: "单步调试",
    ended: "所有调用都已返回",
    panels: ["代码", "调用树", "调用栈"],
    guess: "猜一猜",
    back: "回退",
    submit: "提交",
    bug: "可能的错误",
    forget: "删除我的数据",
    deleted: "已全部删除",
  },
};

/** One language is enough for a long test, except when screenshots are wanted. */
const wordsFor = (usual) =>
  Object.entries(WORDS).filter(([locale]) => locale === usual || process.env.HANOI_SCREENSHOTS);

/** A press within a second of the last is taken for a double click, and ignored. */
async function clickUntil(target, outcome) {
  const clickAndLook = async () => {
    await target.evaluateAll(([shown]) => shown?.click());
    return outcome.count();
  };
  await expect.poll(clickAndLook, { interval: 500 }).toBeGreaterThan(0);
}

/** Presses a button, and gives what then shows of the reply and where. It never scrolls. */
function pressAndMeasure(reply, label) {
  return reply.evaluate(async (article, pressed) => {
    const buttons = () => [...article.querySelectorAll("button")];
    const before = article.textContent;
    buttons()
      .find((it) => it.textContent.trim() === pressed)
      ?.click();
    const isDrawn = () =>
      (!pressed || article.textContent !== before) &&
      [...article.querySelectorAll("img")].every((it) => it.complete);
    while (!isDrawn()) await new Promise((resolve) => setTimeout(resolve, 10));
    const view = document.querySelector("main").getBoundingClientRect();
    const parts = [...article.querySelectorAll("discord-embed, pre, .picture img, button")];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    return {
      text: article.textContent,
      isInView: boxes.every(({ top, bottom }) => top >= view.top && bottom <= view.bottom),
      places: boxes.map(({ x, y }) => [x, y].map(Math.round)),
    };
  }, label);
}

test.each(wordsFor("en-US"))(
  "%s: all of `explain 4` fits the screen, and stays in place",
  async (locale, t) => {
    /** One member may not press as fast as this does for long, so three take turns. */
    let tab;
    const nextMember = async () => {
      await tab?.page.close();
      tab = await open(playground.url, { ...PHONE, locale });
    };
    const pressesOn = async (line) => {
      const reply = await tab.run(line);
      return async (label, shot) => {
        const screen = await pressAndMeasure(reply, label);
        if (shot) await tab.shoot(`explain-${shot}-${locale}`);
        expect(screen.isInView, screen.text).toBe(true);
        return screen;
      };
    };
    await nextMember();
    let press = await pressesOn("/hanoi explain 4");
    for (const page of [1, 2, 3, 4, 5, 6]) await press(page > 1 ? t.later : undefined, `page${page}`);
    const stops = [await press(t.stepThrough)];
    while (stops.length < 30) stops.push(await press(t.into, stops.length === 20 && "move"));

    await nextMember();
    press = await pressesOn("/hanoi explain 4 step:8");
    stops.push(await press());
    while (!stops.at(-1).text.includes(t.ended)) stops.push(await press(t.into));
    expect(stops).toHaveLength(62);
    for (const { places, text } of stops) expect(places, text).toEqual(stops[0].places);

    await nextMember();
    press = await pressesOn("/hanoi explain 4 step:2");
    await press(t.into);
    await press(t.guess, "guess");
    await press("hanoi(1, A, B, C)", "guessed");
    for (const [place, panel] of t.panels.entries()) await press(panel, `panel${place}`);
    await press(t.back);

    for (const line of [
      "show 64 step:2^63",
      "explain 64 step:2^63",
      "explain 10 step:1",
      "solve 10",
      "stats 60",
    ])
      await (await pressesOn(`/hanoi ${line}`))();
  },
);

test.each(wordsFor("zh-CN"))("%s: a quiz for two, a review and a game", async (locale, t) => {
  const host = await open(playground.url, { ...PHONE, locale });
  const student = await open(playground.url, { ...PHONE, locale });
  const lobby = await host.run("/hanoi quiz questions:2 pace:host topic:towers");
  await host.shoot(`lobby-${locale}`);
  await button(lobby, t.start).click();
  for (const [index, onward] of [t.next, t.finish].entries()) {
    const number = new RegExp(`Question ${index + 1} of|第 ${index + 1}/`);
    for (const [place, tab] of [host, student].entries())
      await (await tab.sees(number)).locator("button.primary").nth(place).click();
    const question = (await host.sees(number)).filter({ hasText: t.answered });
    await question.scrollIntoViewIfNeeded();
    await host.shoot(`question-${locale}`);
    await clickUntil(button(question, t.reveal), (await host.sees(number)).getByText(t.votes));
    await button(await host.sees(number), onward).scrollIntoViewIfNeeded();
    await host.shoot(`reveal-${locale}`);
    await button(await host.sees(number), onward).click();
  }
  await button(await host.sees(t.standings), t.report).click();
  await host.page.getByRole("link", { name: "hanoi-quiz.csv" }).scrollIntoViewIfNeeded();
  await host.shoot(`standings-${locale}`);
  await student.sees(t.standings);
  expect(await student.page.getByText("hanoi-quiz.csv").count()).toBe(0);

  const review = await student.run("/hanoi review topic:next");
  await review.locator("button.primary").first().click();
  await review.getByText(t.answer).waitFor();
  await student.shoot(`review-${locale}`);
  const board = await student.run("/hanoi play disks:2");
  await button(board, t.hint).click();
  await board.getByText(t.hinted).waitFor();
  await student.shoot(`play-${locale}`);
  for (const [moves, label] of ["A → B", "A → C", "B → C"].entries()) {
    if (moves > 0) await board.getByText(new RegExp(`(Moves:|已走) ${moves}`)).waitFor();
    await button(board, label).click();
  }
  await student.sees(t.solved);
  expect(await (await student.run("/hanoi leaderboard")).locator("code").count()).toBeGreaterThan(1);
  await student.run("/hanoi progress");
  await student.shoot(`progress-${locale}`);
  await button(await student.run("/hanoi forget"), t.forget).click();
  await student.sees(t.deleted);
});

test.each(wordsFor("zh-CN"))("%s: the tutor's commands", async (locale, t) => {
  const tab = await open(playground.url, { ...PHONE, locale });
  const file = {
    name: "输出.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("1 3\n1 3\n2 3\n1 3\n2 3\n2 3\n1 3\n"),
  };
  await tab.type("/hanoi check");
  await tab.page.locator("dialog input[type=file]").setInputFiles(file);
  await button(tab.page, t.submit).click();
  await tab.sees(t.bug);
  await tab.shoot(`check-${locale}`);
  await tab.box.fill("/hanoi check ");
  await tab.page.locator(".composer input[type=file]").setInputFiles(file);
  expect(await (await tab.run("/hanoi check disks:3")).getByText(t.bug).count()).toBe(1);

  for (const [name, options] of [
    ["animate", "3"],
    ["show", "9 pegs:5 step:9"],
    ["explain", "64 step:2^40+4"],
  ]) {
    const picture = (await tab.run(`/hanoi ${name} ${options}`)).locator(".picture img");
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThanOrEqual(600);
    await picture.scrollIntoViewIfNeeded();
    await tab.shoot(`${name}${options.split(" ")[0]}-${locale}`);
  }
  await button(tab.page, t.into).click();
  await tab.page.getByText(/About to call|即将第/).scrollIntoViewIfNeeded();
  await tab.shoot(`debugger-${locale}`);
  expect(await (await tab.run("/hanoi route 3 | | 2 1 goal:2 1 | | 3")).locator("pre").innerText()).toContain(
    "5. B --> C",
  );
  await tab.run("/hanoi help");
  expect(await tab.page.evaluate(() => document.querySelector("main").scrollWidth)).toBe(
    PHONE.viewport.width,
  );
});
