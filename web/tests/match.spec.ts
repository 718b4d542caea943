/** Before a match, between its rounds, and after a reload. */
import type { ChineseTen, Game } from "total10";
import { type App, expect, t10, test } from "./support.js";
import { deal, followHint, playOut, resume, saved } from "./table.js";

const numbers = (texts: string[]) => texts.map((text) => Number(text.replace("−", "-")));

/** A match of three, played until `isReached`, with the first seed that gets there. */
function matchAt(isReached: (round: Game.Round) => boolean, rules = {}): Game.Match {
  for (let seed = 0; ; seed++) {
    const match = new t10.game.Match(3, rules, { seed });
    const { round } = match;
    while (!isReached(round) && round.actor !== null) round.playFor(round.actor, "outs");
    if (isReached(round)) return match;
  }
}

test("the score sheet has every round, and adds up, for eight players at 320 pixels", async ({
  app,
  page,
}) => {
  const match = new t10.game.Match(8, "plus", { rounds: 10, seed: 1, maxTurns: 1 });
  for (playOut(match.round); !match.isOver; playOut(match.round)) match.nextRound();
  await page.setViewportSize({ width: 320, height: 568 });
  await resume(app, match);
  for (const [seat, total] of match.totals.entries()) {
    const column = numbers(
      await page.locator(`.result .sheet td:nth-of-type(${seat + 1})`).allInnerTexts(),
    );
    expect(column).toEqual([...match.played.map((round) => round.scores[seat]), total]);
  }
  await app.inspect();
});

test("after a reload, taking back a No takes back only that", async ({ app, page }) => {
  const match = matchAt(
    (round) =>
      round.turns > 3 &&
      round.phase === "offer" &&
      round.actor === 0 &&
      t10.game.isWorthAsking(round.view(0)),
  );
  await resume(app, match);
  await page.locator("[data-do=pass]").click();
  await page.locator(".prompt.asking, .result").waitFor();
  await saved(app);
  await page.reload();
  await app.button("table.take_back").click();
  await expect(page.locator(".prompt h2")).toHaveText(
    app.t("table.ask_snatch", { card: match.round.view(0).offered }),
  );
  expect(t10.game.Match.fromDict(await saved(app)).round.history).toEqual(match.round.history);
});

test("in a shared game the name that is asked is lit, and a hand says whose it is", async ({
  app,
  page,
}) => {
  const lit = page.locator(".seats [aria-current=true] .name");
  await deal(app, ["setup.people", 3]);
  await followHint(app);
  await expect(page.locator(".held h3")).toHaveText("Player 1's hand");
  await followHint(app);
  await expect(lit).toHaveText(["Player 2", "Player 3"]);
  await page.locator('[data-claim="2"]').click();
  await expect(lit).toHaveText(["Player 3"]);
  await app.button("table.show_cards").click();
  await expect(page.locator(".held h3")).toHaveText("Player 3's hand");
});

test("the page tells each event in the library's words", async ({ app, page }) => {
  const match = matchAt(
    (round) =>
      round.actor === 0 &&
      round.phase === "take" &&
      round.history.some(({ type }) => type === "snatched"),
  );
  await resume(app, match);
  await app.unfold("table.log");
  const told = match.round.history
    .filter(({ type }) => type !== "turn_began" && type !== "passed")
    .map((event) => t10.say(t10.game.Event.say(event, ["You", "Fox", "Owl"])));
  expect((await page.locator(".fold li").allInnerTexts()).join(" ")).toBe(told.join(" "));
});

test("rules under which most deals win get a warning, and a dealt win says why", async ({
  app,
  page,
}) => {
  const warning = page.locator(".verdict.wrong");
  await app.open("#play");
  await app.unfold("choice.house");
  await app.choose("choice.groups", "any");
  await app.pick("all");
  await expect(warning).toContainText("nearly every round is won at the deal");
  await app.choose("choice.groups", "each_suit");
  await expect(warning).toBeHidden();

  await page.goto("about:blank");
  await resume(
    app,
    matchAt((round) => round.history[0]?.type === "called", { variant: "all", groups: "any" }),
  );
  await expect(page.locator(".dealt")).toContainText("dealt");
  await app.inSight(".dealt");
});

test("names are remembered, and one that is given twice is asked about", async ({ app, page }) => {
  const fields = page.getByRole("textbox");
  await app.open("#play");
  await app.choose("setup.people", 2);
  await fields.first().fill("Sam");
  await fields.last().fill("sam ");
  await app.button("setup.deal").click({ force: true });
  await expect(page.locator(".verdict.wrong")).toHaveText(
    app.t("setup.same_name", { name: "sam" }),
  );
  await fields.last().fill("fox");
  await expect(page.locator(".verdict.wrong")).toBeHidden();
  await app.button("setup.deal").click();
  await expect(page.locator(".seats .name")).toHaveText(["Sam", "fox", "Owl"]);
  await page.reload();
  await app.button("table.new").click();
  await expect(page.locator("h2")).toBeFocused();
  await expect(fields.first()).toHaveValue("Sam");
  await expect(fields.last()).toHaveValue("fox");
});

test("fresh cards show as on only where they are", async ({ app, page }) => {
  const fresh = page.getByLabel(app.t("setup.fresh"));
  await app.open("#play");
  await app.unfold("choice.house");
  await app.choose("choice.players", 6);
  await expect(fresh).not.toBeChecked();
  await expect(page.getByText(app.t("setup.no_fresh"))).toBeVisible();
  await expect(page.locator(".in-force")).toBeHidden();
  await app.choose("choice.players", 5);
  await expect(fresh).toBeChecked();
});

const summaryOf = (app: App, { decisions }: Game.Review | ChineseTen.Review) =>
  app.t("result.decisions", {
    count: decisions.length,
    best: decisions.filter(({ grade }) => grade === "best").length,
  });

test("the review is in sight, counts no pass that was not asked for, and outlasts Next round", async ({
  app,
  page,
}) => {
  const match = new t10.game.Match(3, "plus", { seed: 1, maxTurns: 3 });
  const { round } = match;
  let [asked, unasked] = [0, 0];
  while (round.actor !== null) {
    const isUnasked =
      !round.actor && round.phase === "offer" && !t10.game.isWorthAsking(round.view(0));
    unasked += Number(isUnasked);
    // Among twelve face-down cards there is nothing to choose.
    asked += Number(!round.actor && !isUnasked && round.history.length > 1);
    if (isUnasked) round.apply({ type: "pass" });
    else round.playFor(round.actor, "random");
  }
  expect(unasked).toBeGreaterThan(0);
  const review = t10.game.review(round, 0);
  await page.setViewportSize({ width: 375, height: 553 });
  await resume(app, match);
  await expect(page.locator(".summary")).toContainText(` of ${asked}.`);
  await app.inSight(".review");
  await app.button("result.next").click();
  await app.unfold("result.review_of", { number: 1 });
  await expect(page.locator(".summary")).toContainText(summaryOf(app, review));
  await app.unfold("review.title", { alone: true });
  await expect(page.locator(".lapse > p")).toContainText(
    t10.game.lapses(review.decisions).map(({ reason }) => reason),
  );
});

test("Chinese Ten has a review too", async ({ app, page }) => {
  const match = new t10.chineseTen.Match(4, "red", { seed: 1 });
  playOut(match.round);
  const review = t10.chineseTen.review(match.round, 0);
  const reasons = t10.game.lapses(review.decisions).map(({ reason }) => reason);
  expect(reasons).not.toEqual([]);
  await resume(app, match);
  await app.unfold("review.title", { alone: true });
  await expect(page.locator(".summary")).toContainText(summaryOf(app, review));
  await expect(page.locator(".lapse > p")).toContainText(reasons);
  await app.inspect();
});
