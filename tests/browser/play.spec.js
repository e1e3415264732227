import { readFileSync } from "node:fs";
import { expect, test } from "./studio.js";

test("the computer punishes a mistake, and the review shows it", async ({ studio, page }) => {
  const status = page.locator("#game-status");
  await studio.open("bbb + rr");
  await studio.press("Play");
  await expect(status).toHaveText("Your turn, Blue.");
  await studio.press("Hint");
  await expect(page.locator("#game-remark")).toHaveText("Cutting edge 3 wins.");
  await studio.tap(studio.on(4));
  await expect(studio.notices).toContainText("That edge is red");
  await studio.tap(studio.on(1));
  await expect(page.locator("#stage .debris .piece")).toHaveCount(3);
  await expect(status).toHaveText(/Red wins/);
  await studio.press("Review the game");
  await expect(page.locator("#review-summary")).toContainText("turned at move 1");
  await expect(page.locator("#stage .edge.mistake")).toHaveAttribute("data-edge", "1");
  await expect(page.locator("#stage .edge.winning")).toHaveAttribute("data-edge", "3");
  await studio.press("Take back");
  await expect(status).toHaveText("Your turn, Blue.");
  await expect(studio.edges).toHaveCount(5);
});

test("two people play, or an easy computer starts", async ({ studio, page }) => {
  const status = page.locator("#game-status");
  await studio.open("b + r");
  await studio.press("Play");
  await page.getByLabel("Opponent").selectOption("friend");
  await expect(status).toHaveText("Blue to cut.");
  await studio.tap(studio.on(1));
  await expect(status).toHaveText("Red to cut.");
  await studio.tap(studio.on(2));
  await expect(status).toHaveText(/Red wins/);
  await page.getByLabel("Who starts").selectOption("red");
  await page.getByLabel("Opponent").selectOption("easy");
  await expect(page.locator("#game-remark")).toHaveText("Red cut edge 2.");
});

test("every lesson can be finished, and wrong answers are not taken", async ({ studio, page }) => {
  const lessons = JSON.parse(readFileSync("crates/studio/page/lessons.json", "utf8"));
  const typed = { stalks: "*6", trees: "*6", fusion: "*4", simplicity: "0.375" };
  const cuts = { bridges: [2, 1], star: [7, 8] };
  const winningCut = (text, made) =>
    page.evaluate(
      async ([picture, cutsMade]) => {
        const lane = new (await import("./engine/lane.js")).Lane();
        const game = { drawing: (await lane.ask("open", { text: picture })).drawing, first: "blue", cuts: cutsMade };
        return (await lane.ask("choose", { game, level: "perfect", seed: 1 })).edge;
      },
      [text, made],
    );
  await studio.press("Learn");
  await expect(studio.feedback).toContainText("Value");
  await studio.tap(studio.on(1));
  await expect(studio.edges).toHaveCount(3);
  for (const [index, { name, title, pages }] of lessons.entries()) {
    await expect(page.locator("#lesson-title")).toHaveText(title);
    for (let turned = 1; turned < pages.length; turned++) {
      await expect(studio.feedback).toContainText("Value");
      await studio.press("Next");
    }
    const { task, picture } = pages.at(-1);
    await expect(studio.stage).not.toHaveAttribute("aria-busy", "true");
    if (task === "value") {
      for (const [answer, tone] of [
        ["*9", "wrong"],
        [typed[name], "right"],
      ]) {
        await page.locator("#answer").fill(answer);
        await studio.press("Check");
        await expect(studio.feedback).toContainText(tone === "right" ? "Yes!" : "Try again");
      }
    } else if (task === "cut") {
      for (const [place, words] of ["Try another", "Yes!"].entries()) {
        await studio.tap(studio.on(cuts[name][place]));
        await expect(studio.feedback).toContainText(words);
      }
    } else if (task === "build") {
      for (const colour of ["blue", "red", "blue", "red"]) await studio.press(`Add ${colour}`);
    } else {
      await expect(studio.feedback).toContainText("Your turn");
      for (const made = []; !(await studio.feedback.textContent()).includes("You beat"); ) {
        made.push(await winningCut(picture, made));
        await studio.tap(studio.on(made.at(-1)));
        await expect(studio.feedback).toContainText(/Blue cut|You beat/);
        await expect(studio.feedback).toContainText(/Red cut|You beat/);
        made.push(Number((await studio.feedback.textContent()).match(/edge (\d+)/)?.[1]));
      }
    }
    await expect(page.locator("#lessons .worth")).toHaveCount(index + 1);
    if (index + 1 < lessons.length) await studio.press("Next lesson");
  }
  await page.reload();
  await expect(page.locator("#lessons .worth")).toHaveCount(10);
});
