/** Playing at the page's table as a person would. */
import type { ChineseTen, Game } from "total10";
import { type App, expect } from "./support.js";

export async function deal(app: App, ...choices: (string | [string, number])[]): Promise<void> {
  await app.open("#play");
  for (const choice of choices)
    await (typeof choice === "string" ? app.pick(choice) : app.choose(...choice));
  await app.button("setup.deal").click();
  await app.pick("quick");
}

/** Opens a match as the page would have saved it, with one person at the phone. */
export async function resume(app: App, match: Game.Match | ChineseTen.Match): Promise<void> {
  const names = "You Fox Owl Bear Hare Lynx Wolf Crow".split(" ").slice(0, match.players);
  match.notes.table = { names, people: 1, level: "easy", offers: "helpful", seed: 1 };
  await app.open("#rules");
  await app.page.evaluate((game) => localStorage.setItem("total10.game", game), match.toText());
  await app.open("#play");
}

export function playOut(round: Game.Round | ChineseTen.Round): void {
  while (round.actor !== null) round.playFor(round.actor, "random");
}

/** A game is saved just after it is drawn. */
export const saved = (app: App): Promise<string> =>
  app.page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 20)));
    return localStorage["total10.game"];
  });

/** Makes the move that the hint marks. False if the round is over instead. */
export async function followHint(app: App): Promise<boolean> {
  const { page } = app;
  await page.locator(".prompt.asking, .result").waitFor();
  if (await page.locator(".result").isVisible()) return false;
  const claim = page.locator("[data-claim]").last();
  if (await claim.isVisible()) await claim.click();
  const show = page.locator("[data-do=show]");
  if (await show.isVisible()) {
    await expect(page.locator(".held")).toBeHidden();
    await show.click();
  }
  await app.button("table.hint").click();
  const hint = await page.locator(".tip").innerText();
  const marked = page.locator('.card.hint:not([aria-disabled="true"])');
  const free = page.locator('.lying .card.hint:not([aria-disabled="true"])');
  if (await marked.count()) await marked.first().click();
  else if (await page.locator("[data-do=refresh]").isVisible())
    await page.locator("[data-do=refresh]").click();
  else
    await page
      .locator(
        hint.startsWith(app.t("advice.snatch", { take: "Ac", discard: "Ac" }).slice(0, 4))
          ? "[data-do=snatch]"
          : "[data-do=pass]",
      )
      .click();
  if (await free.count()) await free.click();
  return true;
}
