/** Practise keeps what a child has done. */
import { type App, expect, t10, test } from "./support.js";

const starsAre = (app: App, count: number) =>
  expect(app.page.locator(".stars")).toContainText(app.t("practice.solved", { count }));
const visit = (app: App, tab: string) => app.page.locator(`nav [href="#${tab}"]`).click();

async function restart(app: App) {
  await app.page.goto("about:blank");
  await app.open("#practise");
}

async function findGroup(app: App, cards: string[], left: number) {
  for (const card of cards) await app.tap(".held", card);
  await app.button("practice.is_group", { left }).click();
}

async function swap(app: App, { take = "", discard = "" } = {}) {
  await app.tap(".up", take);
  await app.tap(".held", discard);
}

test("stars, level and the half-done puzzle outlast a tab change, a reload and a restart", async ({
  app,
  page,
}) => {
  await app.open("#practise");
  await app.pick(2);
  const groupsNow = async () => t10.solve(await app.cardsIn(".held"), "minus").groups;
  const groups = await groupsNow();
  for (const [place, { cards }] of groups.entries())
    await findGroup(app, cards, groups.length - place);
  await app.button("practice.next").click();
  const [first, second, ...rest] = await groupsNow();
  await findGroup(app, first?.cards ?? [], rest.length + 2);
  await app.tap(".held", second?.cards[0] ?? "");
  const halfDone = await page.locator(".held").innerHTML();
  for (const leave of [
    () => visit(app, "rules").then(() => visit(app, "practise")),
    () => page.reload(),
    () => restart(app),
    () =>
      app
        .pick("sum")
        .then(() => app.button("practice.next").click())
        .then(() => app.pick("groups")),
  ]) {
    await leave();
    await starsAre(app, 1);
    await expect(page.locator('input[value="2"]')).toBeChecked();
    expect(await page.locator(".held").innerHTML()).toBe(halfDone);
  }

  await app.pick("sum");
  await page.locator(".pad .card").first().click();
  await page.locator('[data-key="-"]').click();
  const typed = await page.locator("output").innerText();
  await restart(app);
  await expect(page.locator("output")).toHaveText(typed);
});

test("a puzzle counts once, and not after its answer was shown", async ({ app, page }) => {
  const [first, second] = t10.exercises.make("sum", 1, "plus", { count: 2, seed: 5 });
  async function solve(answer = "") {
    await app.button("pad.clear").click();
    const cards = await app.cardsIn(".pad");
    for (const key of answer.split(" ")) {
      const card = cards.find((each) => String(t10.rank(each)) === key);
      await (card ? app.tap(".pad", card) : page.locator(`[data-key="${key}"]`).click());
    }
    await app.button("pad.check").click();
    await expect(page.locator(".verdict.right")).toBeVisible();
  }
  await app.open("#practise?kind=sum&seed=5");
  await solve(first?.answers[0]);
  await restart(app);
  await expect(page.locator(".verdict.right")).toBeVisible();
  await solve(first?.answers[0]);
  await starsAre(app, 1);

  await app.button("practice.next").click();
  await expect(page.locator(".puzzle h2")).toBeFocused();
  await app.button("practice.show").click();
  await restart(app);
  await solve(second?.answers[0]);
  await starsAre(app, 1);
  await expect(page.getByText(app.t("practice.no_star"))).toBeVisible();
});

test("in a winning swap one copy is lifted, and every try gets a verdict", async ({
  app,
  page,
}) => {
  const set = t10.exercises.make("swap", 1, "plus", { count: 30, seed: 5 });
  const twinIn = (cards: string[]) => cards.find((card, place) => cards.indexOf(card) < place);
  const place = set.findIndex(
    ({ cards, answers }) =>
      twinIn(cards) && answers.every(({ discard }) => discard !== twinIn(cards)),
  );
  const { cards = [], answers = [] } = set[place] ?? {};
  await app.open(`#practise?kind=swap&seed=5&place=${place + 1}`);
  await swap(app, { take: answers[0]?.take, discard: twinIn(cards) });
  await expect(page.locator(".held [aria-pressed=true]")).toHaveCount(1);
  await expect(page.locator(".verdict.wrong")).toBeVisible();
  await app.tap(".held", answers[0]?.discard ?? "");
  await expect(page.locator(".verdict.right")).toBeVisible();
  await starsAre(app, 1);
});

test("the worksheet and the puzzle each have their own number and level", async ({ app, page }) => {
  await app.open("#practise?level=2&seed=5&place=3");
  await app.open("#worksheet?level=3&seed=42");
  await app.button("practice.another").click();
  const number = await page.getByRole("textbox").inputValue();
  await restart(app);
  await expect(page).toHaveURL(/level=2&seed=5&place=3$/);
  await app.open("#practise?seed=6");
  await page.getByRole("link", { name: app.t("practice.worksheet") }).click();
  await expect(page).toHaveURL(new RegExp(`#worksheet\\?level=3&seed=${number}$`));
});

test("a mistyped sheet number gets a message, and no sheet is printed", async ({ app, page }) => {
  await app.open("#worksheet?level=1&seed=42");
  await page.evaluate(() =>
    Object.assign(window, { print: () => document.body.append("printed") }),
  );
  for (const mistype of [
    () => page.getByRole("textbox").fill("4z"),
    () => page.getByRole("textbox").fill("1234567890"),
    () => app.open("#worksheet?level=1&seed=-1"),
  ]) {
    await expect(page.locator(".paper h2").first()).toContainText("42");
    await mistype();
    await expect(page.locator(".verdict.wrong")).toHaveText(app.t("practice.no_number"));
    await expect(page.locator(".paper")).toHaveCount(0);
    await app.button("practice.print").click({ force: true });
    await page.getByRole("textbox").fill("42");
    await expect(page.locator(".verdict")).toBeHidden();
  }
  await expect(page.locator("body")).not.toContainText("printed");
  await app.button("practice.print").click();
  await expect(page.locator("body")).toContainText("printed");
});
