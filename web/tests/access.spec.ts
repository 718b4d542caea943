import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support.js";
import { deal, followHint } from "./table.js";

test("a turn can be played with the keyboard alone", async ({ app, page }) => {
  await deal(app);
  for (const [wanted, held] of [
    [".middle .card:focus", 11],
    [".held .card:focus", 10],
  ] as const) {
    for (let presses = 0; presses < 60 && !(await page.locator(wanted).count()); presses++)
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.locator(".held .card")).toHaveCount(held);
  }
  await expect(page.getByRole("log")).toContainText("You took a face-down card. You laid");
});

for (const reducedMotion of ["no-preference", "reduce"] as const) {
  test(`cards fly unless motion is reduced: ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await deal(app);
    const flown = await page.evaluateHandle(() => {
      const cards: Node[] = [];
      new MutationObserver((changes) =>
        cards.push(...changes.flatMap((change) => [...change.addedNodes])),
      ).observe(document.body, { childList: true });
      return cards;
    });
    for (let moves = 0; moves < 3; moves++) await followHint(app);
    expect(await flown.evaluate((cards) => cards.length > 0)).toBe(reducedMotion !== "reduce");
  });
}

test("every target is at least 44 pixels each way", async ({ app, page }) => {
  await deal(app);
  for (const link of [
    "#play",
    "#hand",
    "#hand?cards=Ah.2h.3h.4h.9s.2s.7d.3d.6c.4c&up=5c",
    "#practise?kind=make&level=3",
    "#practise?kind=swap",
  ]) {
    await app.open(link);
    const small = await page
      .locator(
        "button:visible, a:visible, select:visible, summary:visible, input[type=radio]:visible",
      )
      .evaluateAll((all) =>
        all
          .filter(
            (each) =>
              Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) <
              44,
          )
          .map((each) => each.outerHTML),
      );
    expect(small).toEqual([]);
  }
});

test("the language can be chosen, and is remembered", async ({ app, page }) => {
  await app.open("#rules");
  await app.choose("shell.language", "he");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
  await expect(page.locator(".sum").first()).toHaveCSS("direction", "ltr");
});

test("the whole page is under 1 MB compressed", () => {
  const sizes = readdirSync("site").map((name) => gzipSync(readFileSync(`site/${name}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});
