/** People who share a phone learn nothing of each other's hands. */
import type { Locator } from "@playwright/test";
import { type App, expect, t10, test } from "./support.js";
import { deal, followHint, saved } from "./table.js";

const settled = (app: App) => app.page.locator(".prompt.asking, .result").waitFor();
const roundOf = async (app: App) => t10.game.Match.fromDict(await saved(app)).round;

for (const [game, players, people] of [
  ["total10", 2, 2],
  ["total10", 4, 3],
  ["chinese-ten", 2, 2],
] as const) {
  test(`double taps show no hand but to its owner: ${game}, ${people} of ${players}`, async ({
    app,
    page,
  }) => {
    await app.open("#play");
    if (game === "total10") await app.pick("all");
    await deal(
      app,
      game,
      ["choice.players", players],
      ["setup.people", people],
      ["setup.rounds", 2],
    );
    const find = (selector: string) => page.locator(selector).first();
    const has = (selector: string) => find(selector).isVisible();
    const tapped = new Set<string>();
    /** The seat whose owner asked for their cards, until the phone is put down. */
    let owner: number | null = null;

    async function look() {
      if (!(await has(".held"))) owner = null;
      else {
        expect(owner, "a hand shows that nobody asked for").not.toBeNull();
        const { round } = (game === "total10" ? t10.game : t10.chineseTen).Match.fromDict(
          await saved(app),
        );
        expect((await app.cardsIn(".held")).sort()).toEqual([...round.view(owner).hand].sort());
      }
    }
    async function twice(name: string, control: Locator) {
      tapped.add(name);
      let first = "";
      const state = async () => {
        await settled(app);
        await look();
        return (await saved(app)) + (await find(".prompt h2, .result h2").innerText());
      };
      await app.doubleTap(control, async () => {
        await app.drawn();
        first = await state();
      });
      // A lifted card of Chinese Ten is still the same card, and a second tap puts it down.
      if (name === "lift") await control.click();
      expect(await state(), `a second tap on ${name} did something`).toBe(first);
    }

    for (let offers = 0, isDone = false; !isDone; ) {
      await settled(app);
      if (await has(".result")) {
        await twice("next", find("[data-do=next]"));
        isDone = true;
      } else if (await has("[data-do=show]")) {
        owner = Number((await find(".prompt h2").innerText()).match(/\d/)) - 1;
        await twice("show", find("[data-do=show]"));
      } else if (await has("[data-claim]")) {
        if (offers++ % 3 === 2 || offers > 6) await twice("nobody", find("[data-do=nobody]"));
        else await twice("claim", page.locator("[data-claim]").last());
      } else if (await has("[data-do=pass]")) {
        const answer = tapped.has("pass") ? "snatch" : "pass";
        await twice(answer, find(`[data-do=${answer}]`));
      } else {
        await twice("hint", app.button("table.hint"));
        await page.locator(".tip").waitFor();
        const capture = '.lying .card.hint:not([aria-disabled="true"])';
        const marked = find('.card.hint:not([aria-disabled="true"])');
        if (await has(capture)) await twice("card", find(capture));
        else if (!(await marked.isVisible())) await twice("refresh", find("[data-do=refresh]"));
        else await twice((await needsChoice(marked)) ? "lift" : "card", marked);
      }
    }
    const snatching = game === "total10" ? ["claim", "nobody", "pass", "snatch"] : [];
    expect([...tapped]).toEqual(
      expect.arrayContaining(["show", "hint", "card", "next", ...snatching]),
    );

    // The ways out of the table and back, with a hand up.
    for (const [out, back] of [
      [app.button("table.new"), app.button("setup.return")],
      [find('nav [href="#rules"]'), find('nav [href="#play"]')],
    ] as const) {
      while (!(await has("[data-do=show]"))) await twice("nobody", find("[data-do=nobody]"));
      await find("[data-do=show]").click();
      await app.doubleTap(out);
      await app.doubleTap(back);
      await settled(app);
      await expect(page.locator(".held")).toBeHidden();
    }

    async function needsChoice(card: Locator) {
      if (game === "total10") return false;
      const name = await card.getAttribute("data-card");
      const moves = t10.chineseTen.Match.fromDict(await saved(app)).round.legalMoves();
      return moves.filter((move) => move.card === name).length > 1;
    }
  });
}

test("every card is offered to all who may snatch it, on one screen", async ({ app, page }) => {
  await deal(app, ["setup.people", 3]);
  for (let turn = 0; turn < 6; turn++) {
    await followHint(app);
    await followHint(app);
    const round = await roundOf(app);
    const others = [0, 1, 2].filter((seat) => seat !== turn % 3);
    await expect(page.locator(".prompt h2")).toHaveText(
      app.t("table.ask_anyone", { card: round.view(null).offered }),
    );
    await expect(page.locator("[data-claim]")).toHaveText(
      others.map((seat) => `Player ${seat + 1}`),
    );
    await expect(page.locator(".held")).toBeHidden();
    if (turn === 0) await app.inspect();
    await app.button("table.nobody").click();
  }
});

test("the first to claim a card gets it, and the loser's tap shows nothing", async ({
  app,
  page,
}) => {
  await deal(app, ["setup.people", 3]);
  await followHint(app);
  await followHint(app);
  const before = await roundOf(app);
  const seat = before.snatchers.find((each) => each !== before.actor);
  const late = await app.spotOf(page.locator(`[data-claim="${before.actor}"]`));
  await page.locator(`[data-claim="${seat}"]`).click();
  await app.tapSoon(late, 800);
  await expect(page.locator(".held")).toBeHidden();
  await app.button("table.show_cards").click();
  await app.button("table.hint").click();
  await expect(page.locator(".tip")).toBeVisible();
  await page.locator("[data-do=snatch]").click();
  expect((await roundOf(app)).history.at(-1)).toMatchObject({
    type: "snatched",
    seat,
    card: before.view(null).offered,
  });
});
