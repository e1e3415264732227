import { expect, test } from "./studio.js";

test("arrow keys fuse, unloop and fold the picture", async ({ studio, page }) => {
  await studio.open("g:Agggg:A + gg");
  await studio.press("Explain");
  await expect(page.locator("#steps")).toContainText("Winning cut");
  while ((await page.locator("#step-rule").textContent()) !== "Fusion") await studio.keys("ArrowRight");
  await expect(page.locator("#stage .edge.concerned")).toHaveCount(4);
  await expect(async () => expect(await studio.on(3, 0)).toEqual(await studio.on(3, 1))).toPass();
  await studio.keys("ArrowRight");
  await expect(page.locator("#step-text")).toContainText("become leaves");
  await studio.keys("ArrowRight");
  await expect(page.locator("#step-rule")).toHaveText("Colon principle");
  await expect(studio.edges).toHaveCount(3);
  await studio.keys("End");
  await expect(studio.edges).toHaveCount(7);
  await expect(studio.announcements).toContainText("leaves 0, and wins");
});

test("the bridge has a view of its own", async ({ studio, page }) => {
  await studio.press("Explain");
  await studio.press("The bridge");
  await studio.press("2 Lettering");
  await expect(page.locator("#stage .badge")).toHaveText(["1A", "2A", "3B", "4A", "5A", "6B", "7B"]);
  await studio.keys("End");
  await expect(page.locator("#stage .edge.concerned")).toHaveAttribute("data-edge", "7");
  await page.locator("#heights").fill("1, two");
  await studio.press("Build");
  await expect(page.locator("#step-text")).toContainText("“two” is not a height");
});
