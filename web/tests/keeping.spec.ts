/** Nothing that a person has entered or played is lost. */
import { readFileSync } from "node:fs";
import { type App, expect, t10, test } from "./support.js";
import { deal, followHint, saved } from "./table.js";

const CLUBS = ["Ac", "2c", "3c", "4c", "5c"];
const THEIRS = "#hand?cards=7d.3d&target=12";

async function enter(app: App, cards: string[]) {
  for (const card of cards) await app.tap(".picker", card);
}

const holds = (app: App, cards: string[]) => expect.poll(() => app.cardsIn(".held")).toEqual(cards);
const visit = (app: App, tab: string) => app.page.locator(`nav [href="#${tab}"]`).click();

async function comeBackLater(app: App) {
  await app.page.goto("about:blank");
  await app.open("");
}

test("Back leads to the screen, with the present hand", async ({ app, page }) => {
  await app.open("");
  await enter(app, CLUBS.slice(0, 3));
  await visit(app, "rules");
  await visit(app, "hand");
  await enter(app, CLUBS.slice(3));
  await page.goBack();
  await expect(page.locator("#rules-screen")).toBeVisible();
  await page.goBack();
  await holds(app, CLUBS);
  await comeBackLater(app);
  await holds(app, CLUBS);
});

test("Back keeps the present level of practice", async ({ app, page }) => {
  await app.open("#practise?level=1");
  await visit(app, "rules");
  await visit(app, "practise");
  await app.pick(3);
  await page.goBack();
  await expect(page.locator("#rules-screen")).toBeVisible();
  await page.goBack();
  await expect(page.locator('input[value="3"]')).toBeChecked();
});

test("someone's link leaves one's own hand and rules as they were", async ({ app, page }) => {
  await app.open("");
  await enter(app, CLUBS);
  await app.pick("minus");
  for (const leave of [
    () => comeBackLater(app),
    () => page.goBack(),
    () => page.getByRole("link", { name: app.t("mine.return") }).click(),
  ]) {
    await app.open(THEIRS);
    await holds(app, ["3d", "7d"]);
    await enter(app, ["9c"]);
    await page.reload();
    await holds(app, ["9c", "3d", "7d"]);
    await app.button("mine.clear").click();
    await leave();
    await holds(app, CLUBS);
    await expect(page.locator(".in-force span")).toContainText(["+ −"]);
  }
  await app.open(THEIRS);
  await app.inspect();
});

test("Clear can be undone, after more taps and a reload too", async ({ app, page }) => {
  await app.open("#hand?cards=Ac.2c.3c.4c.5c&up=9d");
  await app.button("mine.clear").click();
  await enter(app, ["9c"]);
  await page.reload();
  await app.button("mine.undo").click();
  await holds(app, []);
  await app.button("mine.undo").click();
  await holds(app, CLUBS);
  expect(await app.cardsIn(".middle")).toContain("9d");
});

test("a tab that was left open saves no older hand", async ({ app, page, context }) => {
  await app.open("");
  const other = await context.newPage();
  await other.goto(app.address);
  await other.locator('.picker [data-card="Ac"]').click();
  await page.bringToFront();
  await holds(app, ["Ac"]);
  await enter(app, ["2c"]);
  await comeBackLater(app);
  await holds(app, ["Ac", "2c"]);
});

test("a hidden tab does not save its game over a newer one", async ({ app, page, context }) => {
  await deal(app);
  await followHint(app);
  await saved(app);
  // A hidden tab draws no frames, so this move waits to be saved.
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  await app.button("table.take_back").click();
  await expect(page.locator(".held .card")).toHaveCount(10);

  const other = await context.newPage();
  await other.goto(`${app.address}#play`);
  await other.getByRole("button", { name: app.t("table.new") }).click();
  await other.locator('input[value="chinese-ten"]').check();
  await other.getByRole("button", { name: app.t("setup.deal") }).click();
  await expect(page.locator(".lying")).toBeVisible();
  await other.close();

  const kept = await page.evaluate(() => {
    document.dispatchEvent(new Event("visibilitychange"));
    return localStorage["total10.game"];
  });
  expect(t10.chineseTen.Match.fromDict(kept).players).toBe(3);
});

test("what release 0.2.0 stored and linked to opens under the rules that it had", async ({
  app,
  page,
}) => {
  const stored: Record<string, string> = JSON.parse(
    readFileSync("tests/stored-0.2.0.json", "utf8"),
  );
  const inForce = page.locator(".in-force span");
  const rules = [app.t("choice.grouping", { groups: "same_suit" }), "The boxed game"];
  await app.open("#rules");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  for (const link of ["", `#hand?${stored["total10.position"]}&players=4`]) {
    await page.goto("about:blank");
    await app.open(link);
    await expect(page.locator(".step.won")).toBeVisible();
    await expect(page.locator(".held .group")).toHaveCount(5);
    await expect(inForce).toContainText(rules);
  }

  await app.open("#play");
  await expect(inForce).toContainText(rules);
  await app.button("table.show_cards").click();
  await expect(page.locator(".held .card")).toHaveCount(11);
  await followHint(app);
  expect(t10.game.Match.fromDict(await saved(app)).rules.groups).toBe("same_suit");

  await app.button("table.new").click();
  await expect(inForce).toContainText(rules);
  await app.unfold("choice.house");
  await app.choose("choice.deck", "usual");
  await app.choose("choice.deck", "boxed");
  await app.button("setup.deal").click();
  await expect(page.getByText("at most one in each suit")).toBeVisible();
  expect(t10.game.Match.fromDict(await saved(app)).rules).toEqual(t10.boxedRules());
});

test("release 0.2.0's table, puzzle, language and game of Chinese Ten open whole", async ({
  app,
  page,
}) => {
  const stored = JSON.parse(readFileSync("tests/stored-0.2.0-chinese.json", "utf8"));
  const hand = t10.cards("Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c");
  const { best } = t10.rankSnatches(hand, "As", "minus", { faceUp: "5c 8d", players: 4 });
  await app.open("#rules");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  // The same position from the storage, and as a link over another one.
  for (const link of ["", `#hand?${stored["total10.position"]}`]) {
    await page.goto("about:blank");
    await app.open(link);
    await expect(page.locator(".advice")).toHaveText(best ? t10.say(best.facts, "no") : "");
    expect((await app.cardsIn(".held")).sort()).toEqual([...hand].sort());
    expect((await app.cardsIn(".middle")).slice(0, 4)).toEqual(["5c", "8d", "As", "down"]);
    await expect(page.getByLabel("Spillere")).toHaveValue("4");
    await page.locator("[data-do=stayed]").click();
  }

  await app.open("#worksheet");
  await expect(page).toHaveURL(/level=3&seed=84752$/);
  await app.open("#practise");
  await expect(page).toHaveURL(/kind=sum&level=3&seed=84752/);

  const { round } = t10.chineseTen.Match.fromDict(stored["total10.game"]);
  await app.open("#play");
  await page.locator("[data-do=show]").click();
  await expect(page.locator(".seats .name")).toHaveText(["Ann", "Bo", "Rev"]);
  expect((await app.cardsIn(".held")).sort()).toEqual([...round.view(round.actor).hand].sort());
  await page.getByRole("button", { name: "Nytt spill" }).click();
  await expect(page.locator('input[value="red"]')).toBeChecked();
});
