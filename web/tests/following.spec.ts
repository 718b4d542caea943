/** My hand follows a real round. */
import { follow, tapThrough } from "./following.js";
import { type App, expect, t10, test } from "./support.js";

const HAND = t10.cards("6c 4c 7d 3d 5d Ah 2h 7h 9s 3s");
/** A♠ for 2♠ wins, so any adviser says so. */
const READY = "#hand?cards=Ah.2h.3h.4h.9s.2s.7d.3d.6c.4c";
const held = async (app: App) => (await app.cardsIn(".held")).sort();
const faceUp = async (app: App) => (await app.cardsIn(".middle")).filter((card) => card !== "down");
const swapped = (hand: string[], take: string, discard: string) =>
  [...hand.filter((_, place) => place !== hand.indexOf(discard)), take].sort();

test("twenty rounds by taps alone agree with the referee at every step", async ({ app, page }) => {
  test.slow();
  await app.open("");
  await app.unfold("choice.house");
  // Most of the time would go on painting, and on the address bar.
  await page.evaluate(() => Object.assign(history, { replaceState() {} }));
  await page.setViewportSize({ width: 360, height: 16 });
  const tapped = new Set<string>();
  for (let seed = 0; seed < 20; seed++) {
    const players = [3, 2, 4, 3, 6][seed % 5] ?? 0;
    const variant = (["plus", "minus", "plus", "all"] as const)[seed % 4];
    const [snatching, freshCards] = [seed % 7 !== 6, seed % 10 === 0];
    const options = { seed, snatching, freshCards, first: seed % players };
    const round = new t10.game.Round(players, variant, {
      ...options,
      maxTurns: Math.ceil((freshCards ? 24 : 16) / players),
    });
    await app.choose("choice.players", players);
    const switches = [snatching, freshCards].map(
      (isOn, place) =>
        `?.fold label:nth-of-type(${place + 1}) ${isOn ? "input:not(:checked)" : ":checked"}`,
    );
    await page.evaluate(tapThrough, [{ taps: [`[value=${variant}]`, ...switches] }]);
    const steps = follow(round, seed);
    const seen = await page.evaluate(tapThrough, steps);
    for (const [place, { taps, sight }] of steps.entries()) {
      expect(seen[place], `seed ${seed}, step ${place}: ${taps}`).toEqual(sight);
      for (const tap of taps) tapped.add(tap);
    }
    await app.button("mine.clear").dispatchEvent("click");
  }
  const deeds = ["advice", "snatched", "stayed", "theirs", "refresh"];
  expect([...tapped]).toEqual(expect.arrayContaining(deeds.map((deed) => `[data-do=${deed}]`)));
});

test("every step of a round can be undone, after a reload too", async ({ app, page }) => {
  await app.open("");
  const steps = follow(new t10.game.Round(3, "plus", { seed: 1, maxTurns: 4 }), 1);
  const single = steps.flatMap(({ taps }) => taps.map((tap) => ({ taps: [tap] })));
  const different = (sights: object[]) =>
    sights.map((sight) => JSON.stringify(sight)).filter((text, at, all) => text !== all[at - 1]);
  const there = different(await page.evaluate(tapThrough, [{ taps: ["?b"] }, ...single]));
  await page.reload();
  await page.locator(".middle").waitFor();
  const undoing = [{ taps: ["h2"] }, ...single.map(() => ({ taps: [".undo"] }))];
  expect(different(await page.evaluate(tapThrough, undoing)).reverse()).toEqual(there);
  expect(there.length).toBeGreaterThan(30);
});

test("the card to lay is marked, and a tap on it makes the advised swap", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("");
  for (const card of HAND) await app.name(card);
  await page.locator("[data-tool=add]").click();
  const up = ["As", "5c", "2d"];
  for (const card of up) {
    await app.name(card);
    await app.inSight(".step:has(.advice)");
    await app.inSight(".tray");
  }
  const { take, discard = "" } = t10.suggest(HAND, "plus", { faceUp: up, players: 3 }).best ?? {};
  await expect(page.locator(".middle .hint")).toHaveAttribute("data-card", take ?? "");
  await expect(page.locator(".held .hint")).toHaveAttribute("data-card", discard);
  await app.tap(".held", discard);
  expect(await held(app)).toEqual(swapped(HAND, take ?? "", discard));
  expect(await faceUp(app)).toEqual(up.map((card) => (card === take ? discard : card)));
  await expect(page.locator(".tray")).toBeHidden();
});

test("a card that was taken no longer lies face up", async ({ app, page }) => {
  const hand = t10.cards("6c 4c 7d 3d Ah 2h 3h 4h 9c 9d");
  await app.open(`#hand?cards=${hand.join(".")}&up=5s`);
  await app.tap(".middle", "5s");
  await app.tap(".held", "9c");
  await page.locator("[data-do=stayed]").click();
  await page.locator("[data-do=mine]").click();
  expect(await faceUp(app)).toEqual(["9c"]);
  const { best } = t10.suggest(swapped(hand, "5s", "9c"), "plus", { faceUp: "9c", players: 3 });
  await expect(page.locator(".advice")).toHaveText(best?.reason ?? "");
  await expect(page.locator(".options")).not.toContainText("100%");
});

test("advice takes one tap for a face-up card, and four for a face-down one", async ({
  app,
  page,
}) => {
  await app.open(`${READY}&up=As&players=2`);
  await expect(page.locator(".middle .hint")).toHaveAttribute("aria-disabled", "false");
  await page.locator("[data-do=advice]").click();
  await expect(page.locator(".step h2")).toHaveText(app.t("hands.wins", { target: 10 }));
  await app.button("mine.again").click();
  expect(await held(app)).toEqual([]);

  await app.open(READY);
  for (const tap of ["[data-do=advice]", "[data-suit=s]", '.tray [data-card="As"]', ".held .hint"])
    await page.locator(tap).click();
  await expect(page.locator(".step.won")).toBeVisible();
  expect(await faceUp(app)).toEqual(["2s"]);
});

test("with twelve cards face up, every move can still be made", async ({ app, page }) => {
  const up = "Ac.2c.3c.5c.7c.8c.9c.8d.9d.8h.9h.As";
  await app.open(`${READY}&up=${up}&fresh=true`);
  await expect(page.locator(".step [data-do]")).toHaveCount(3);
  await page.locator("[data-do=theirs]").click();
  await app.tap(".middle", "As");
  await app.name("6h");
  expect(await app.cardsIn(".gone")).toEqual(["As"]);
  await page.locator("[data-do=stayed]").click();
  await page.locator("[data-do=refresh]").click();
  expect(await faceUp(app)).toEqual([]);
});

test("a card that another lays is struck from those of the others, unless it is a second copy", async ({
  app,
  page,
}) => {
  await app.open(`${READY}&gone=5c&wait=2`);
  await page.locator("[data-do=drew]").click();
  await app.name("5c");
  expect(await app.cardsIn(".gone")).toEqual([]);
  await page.locator("[data-do=held]").click();
  expect(await app.cardsIn(".gone")).toEqual(["5c"]);
});

test("a card entered by mistake is removed only on request", async ({ app, page }) => {
  await app.open(`${READY}&up=9c.8d&gone=5h`);
  await page.locator('.held [data-card="7d"]').click({ force: true });
  expect(await held(app)).toHaveLength(10);
  await page.locator("[data-tool=remove]").click();
  await expect(page.locator(".advice")).toBeHidden();
  await app.inspect();
  await app.tap(".middle", "9c");
  await app.tap(".gone", "5h");
  await app.tap(".held", "7d");
  await app.name("6d");
  await expect(page).toHaveURL(/cards=Ah.2h.3h.4h.9s.2s.3d.6c.4c.6d&up=_.8d$/);
  await expect(page.locator(".advice")).toBeVisible();
});

test("the other ways to split are other choices, not the best with groups left out", async ({
  app,
  page,
}) => {
  await app.open("#hand?cards=6c.4c.Ac.9c.5d.5d.2h.8h.3h.7h");
  await app.unfold("mine.other_ways");
  // Either pair of clubs with either pair of hearts, less the one that shows as the hand.
  await expect(page.locator(".ways .aside")).toHaveText(Array(3).fill("Penalty 4"));
  await app.open(READY);
  await expect(page.locator(".advice")).toBeVisible();
  await expect(page.getByText(app.t("mine.other_ways"))).toBeHidden();

  await app.open("#hand?cards=Ah.2c.3d.4s.5h.6c.7d.8s.9h.5c&variant=minus&groups=any");
  await app.unfold("mine.other_ways");
  await app.button("mine.more").click();
  await expect(page.locator(".ways li")).toHaveCount(10);
});
