/** A second tap never acts on what the first one brought up, and quick taps on the rest count. */
import { expect, t10, test } from "./support.js";

test("a double tap on any last card of a hand adds it, and does no more", async ({ app, page }) => {
  const nine = ["Ad", "9d", "Ah", "2h", "3h", "4h", "2s", "8s", "9s"];
  await app.open(`#hand?cards=${nine.join(".")}`);
  for (const card of t10.cards("Ac 2c 3c 4c 5c 6c 7c 8c 9c")) {
    await app.doubleTap(page.locator(`.picker [data-card="${card}"]`), () =>
      page.locator(".advice").waitFor(),
    );
    expect((await app.cardsIn(".held")).sort()).toEqual([...nine, card].sort());
    await app.button("mine.undo").click();
  }
});

test("a double tap removes one card, and not the one that slides into its place", async ({
  app,
  page,
}) => {
  await app.open("#hand?cards=Ac.Ac.2c.2c.3c.3c.4c.4c.5c");
  for (let left = 8; left >= 0; left--) {
    await app.doubleTap(page.locator(".held .card").first());
    await expect(page.locator(".held .card")).toHaveCount(left);
  }
});

test("a double or triple tap does not skip a puzzle's answer", async ({ app, page }) => {
  await app.open("#practise?kind=groups&seed=5");
  const cards = await app.cardsIn(".held");
  const { groups } = t10.solve(cards);
  for (const [place, group] of groups.entries()) {
    for (const card of group.cards) await app.tap(".held", card);
    await app.doubleTap(app.button("practice.is_group", { left: groups.length - place }));
  }
  await expect(page.locator(".verdict.right")).toHaveText(app.t("practice.found", { left: 0 }));

  const next = await app.spotOf(app.button("practice.next"));
  await page.touchscreen.tap(...next);
  await app.drawn();
  const second = await app.cardsIn(".held");
  for (let taps = 0; taps < 3; taps++) await app.tapSoon(next, 400);
  expect(await app.cardsIn(".held")).toEqual(second);
  await expect(page.locator(".answer")).toBeHidden();
});

test("quick taps on what was there already all count", async ({ app, page }) => {
  await app.open("");
  const spots = [];
  for (const card of ["Ac", "2c", "2c", "7c", "3c"])
    spots.push(await app.spotOf(page.locator(`.picker [data-card="${card}"]`)));
  for (const spot of spots) await app.tapSoon(spot, 80);
  expect(await app.cardsIn(".held")).toEqual(["Ac", "2c", "2c", "3c", "7c"]);
  await app.doubleTap(app.button("mine.undo"));
  expect(await app.cardsIn(".held")).toEqual(["Ac", "2c", "2c"]);

  // So does one that is aimed at something new.
  await page.locator("[data-suit=d]").click();
  await app.tapSoon(await app.spotOf(page.locator('.picker [data-card="9d"]')), 350);
  expect(await app.cardsIn(".held")).toContain("9d");

  await app.open("#play");
  await app.unfold("choice.house");
  const label = page.locator("label", { hasText: app.t("setup.snatching") });
  await label.click();
  await app.tapSoon(await app.spotOf(label), 80);
  await expect(label.locator("input")).toBeChecked();
});
