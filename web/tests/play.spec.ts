import { expect, ONCE, python, t10, test } from "./support.js";
import { deal, followHint, saved } from "./table.js";

test("a match of Total 10 against bots, from the deal to the record", async ({ app, page }) => {
  await deal(app, "all", "normal", ["setup.rounds", 2]);
  await page.locator(".prompt.asking").waitFor();
  const dealt = await saved(app);
  await app.tap(".middle", "down");
  await expect(page.locator(".held .card")).toHaveCount(11);
  await app.button("table.take_back").click();
  await expect(page.locator(".held .card")).toHaveCount(10);
  expect(await saved(app)).toBe(dealt);

  // A poor move, for the review to find: a card out of a group.
  await app.tap(".middle", "down");
  const held = await app.cardsIn(".held");
  await page.reload();
  await page.locator(".prompt.asking").waitFor();
  expect(await app.cardsIn(".held")).toEqual(held);
  await app.inspect();
  await page.locator(".held .group .card").first().click();
  while (await followHint(app));
  await app.unfold("review.title", { alone: true });
  await expect(page.locator(".lapse")).not.toHaveCount(0);
  await app.inspect();

  const totals = await page.locator(".result .sheet tfoot td").allInnerTexts();
  await app.button("result.next").click();
  await page.locator(".prompt.asking").waitFor();
  const match = t10.game.Match.fromDict(await saved(app));
  expect(match.played).toHaveLength(2);
  expect(totals.map((total) => Number(total.replace("−", "-").replace(/[^-\d]/g, "")))).toEqual(
    match.totals,
  );

  const [file] = await Promise.all([
    page.waitForEvent("download"),
    app.button("table.download").click(),
  ]);
  const replay = JSON.parse(python("-m", "total10", "replay", await file.path(), "--json"));
  expect(replay.names).toEqual(["You", "Fox", "Owl"]);
  expect(replay.rounds.map((round: { scores: number[] }) => round.scores)).toEqual(
    match.played.map((round) => round.scores),
  );
});

test("Chinese Ten with the phone going round", async ({ app, page }) => {
  await deal(
    app,
    "chinese-ten",
    "red",
    "hard",
    ["choice.players", 4],
    ["setup.people", 2],
    ["setup.rounds", 1],
  );
  await followHint(app);
  await page.locator("[data-do=show]").click();
  await expect(app.button("table.take_back")).toBeHidden();
  await app.inspect();
  while (await followHint(app));
  const { isOver, totals } = t10.chineseTen.Match.fromDict(await saved(app));
  expect(isOver).toBe(true);
  await expect(page.locator(".result .sheet tfoot td")).toHaveText(totals.map(String));
});

test(
  "house rules reach the table, and impossible ones are refused",
  ONCE,
  async ({ app, page }) => {
    await app.open("#play");
    await app.unfold("choice.house");
    await app.choose("choice.size", 3);
    await expect(page.locator(".verdict.wrong")).toContainText("3");
    await app.inspect();
    await app.choose("choice.size", 7);
    await app.choose("choice.target", 12);
    await app.choose("choice.groups", "any");
    await app.choose("choice.jokers", 4);
    await app.button("setup.deal").click();
    await expect(page.locator(".board .in-force span")).toContainText([
      "12",
      "7",
      app.t("choice.grouping", { groups: "any" }),
      app.t("choice.jokers"),
      app.t("setup.fresh"),
    ]);
    await app.pick("quick");
    while (await followHint(app));
    await expect(page.locator(".summary")).toContainText("Best moves", { timeout: 60_000 });
    await expect(page.locator(".result .sum").first()).toContainText("= 12");
    expect(t10.game.Match.fromDict(await saved(app)).rules).toMatchObject({
      target: 12,
      handSize: 7,
      groups: "any",
      jokers: 4,
    });
  },
);
