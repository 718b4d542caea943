import { expect, ONCE, t10, test } from "./support.js";

const VARIANTS = { 1: "plus", 2: "minus", 3: "all" } as const;

test("each kind of puzzle at each level is checked as it is answered", async ({ app, page }) => {
  const [right, wrong] = [page.locator(".verdict.right"), page.locator(".verdict.wrong")];
  await app.open("#practise?seed=5");
  for (const level of [1, 2, 3] as const) {
    const variant = VARIANTS[level];
    await app.pick(level);
    await app.pick("groups");
    const { groups, leftover } = t10.solve(await app.cardsIn(".held"), variant);
    const check = (left: number) => app.button("practice.is_group", { left }).click();
    await app.tap(".held", leftover[0] ?? "");
    await check(groups.length);
    await expect(wrong).toBeVisible();
    await page.locator(".card[aria-pressed=true]").click();
    for (const [place, group] of groups.entries()) {
      for (const card of group.cards) await app.tap(".held", card);
      await check(groups.length - place);
    }
    await expect(right).toHaveText(app.t("practice.found", { left: 0 }));

    await app.pick("sum");
    const cards = await app.cardsIn(".pad");
    const [puzzle] = t10.exercises.make("sum", level, variant, { seed: 5 });
    expect(cards).toEqual(puzzle?.cards);
    await app.tap(".pad", cards[0] ?? "");
    await app.button("pad.check").click();
    await expect(wrong).toBeVisible();
    await app.button("pad.clear").click();
    for (const key of puzzle?.answers[0]?.match(/\S/g) ?? []) {
      const card = cards.find((each) => String(t10.rank(each)) === key);
      await (card ? app.tap(".pad", card) : page.locator(`[data-key="${key}"]`).click());
    }
    await app.button("pad.check").click();
    await expect(right).toBeVisible();

    await app.pick("swap");
    const [hand, faceUp] = [await app.cardsIn(".held"), await app.cardsIn(".up")];
    const { best, options } = t10.suggest(hand, variant, { faceUp });
    const wins = options.filter((option) => option.distance === 0).map((option) => option.take);
    await app.tap(".up", faceUp.find((card) => !wins.includes(card)) ?? "");
    await app.tap(".held", hand[0] ?? "");
    await expect(wrong).toBeVisible();
    await app.tap(".up", best?.take ?? "");
    await app.tap(".held", best?.discard ?? "");
    await expect(right).toBeVisible();
  }
  await expect(page.locator(".stars")).toContainText(app.t("practice.solved", { count: 9 }));
  await app.inspect();
});

test(
  "thirty puzzles in a row all differ, and a link to a sum still opens",
  ONCE,
  async ({ app, page }) => {
    await app.open("#practise?kind=make&level=1&seed=5");
    const seen = new Set<string>();
    for (let place = 1; place <= 30; place++) {
      await expect(page).toHaveURL(new RegExp(`place=${place}$`));
      seen.add((await app.cardsIn(".pad")).map(t10.rank).join());
      await app.button("practice.next").click();
    }
    expect(seen.size).toBe(30);
    await app.button("practice.show").click();
    await expect(page.locator(".answer .sum").first()).toContainText("= 10");
  },
);

test("a worksheet repeats from its number, and prints on two pages", async ({ app, page }) => {
  await app.open("#worksheet?level=3&seed=42");
  await page.locator(".paper").first().waitFor();
  const first = await app.cardsIn(".paper");
  await app.button("practice.another").click();
  await expect.poll(() => app.cardsIn(".paper")).not.toEqual(first);
  await page.getByRole("textbox").fill("42");
  await expect.poll(() => app.cardsIn(".paper")).toEqual(first);

  const sums = await page.locator(".answers .sum").allInnerTexts();
  expect(sums.length).toBeGreaterThan(20);
  for (const sum of sums) {
    const [plain = ""] = sum
      .replace(/[\u2066\u2069]/g, "")
      .replaceAll("−", "-")
      .replaceAll("×", "*")
      .replaceAll("÷", "/")
      .split("=");
    expect(new Function(`return ${plain}`)()).toBeCloseTo(10);
  }
  // Each question has a line, clear of its number, which would otherwise read as part of a sum.
  const apart = await page.locator(".paper:not(.answers) li").evaluateAll((questions) =>
    questions.map((question) => {
      const [number, write, line] = [".number", ".write", ".line"].map((part) =>
        question.querySelector(part)?.getBoundingClientRect(),
      );
      return !!number && !!write && !!line && write.top >= number.bottom && line.width > 20;
    }),
  );
  expect(apart).toEqual(Array(12).fill(true));
  await app.inspect();
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("the rules of each game fit on one screen, and the finer points follow", async ({
  app,
  page,
}) => {
  await app.open("#rules");
  for (const game of ["chinese-ten", "boxed", "total10"]) {
    await app.pick(game);
    await app.inSight("main ol");
  }
  await expect(page.locator("dt")).toHaveText(
    ["penalty", "false_call", "no_winner", "match"].map((topic) => app.t("how.topic", { topic })),
  );
  await app.inspect();
});
