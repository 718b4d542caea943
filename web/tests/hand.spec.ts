import { expect, ONCE, t10, test } from "./support.js";

const HAND = t10.cards("Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c");
const LINK = `#hand?cards=${HAND.join(".")}`;

test("tapped cards give their groups and the best swap, and their link the same", async ({
  app,
  page,
}) => {
  await app.open("");
  await expect(page.locator("html")).toHaveAttribute("dir", app.language === "he" ? "rtl" : "ltr");
  for (const card of HAND) await app.name(card);
  await expect(page.locator(".held .sum")).toContainText([
    "6 + 4 = 10",
    "7 + 3 = 10",
    "4 + 3 + 2 + 1 = 10",
  ]);
  expect(await app.cardsIn(".held .cluster:not(.group)")).toEqual(["2s", "9s"]);

  await page.locator("[data-tool=add]").click();
  await app.name("5c");
  const [best] = t10.suggest(HAND, "plus", { faceUp: "5c", players: 3 }).options;
  await expect(page.locator(".options td").first()).toHaveText(
    t10.percent(best?.forecast?.win ?? 0, 0, app.language),
  );
  await app.name("As");
  const reason =
    {
      en: "Take A♠ and lay 2♠.",
      he: "\u2066A♠\u2069 והניחו את \u20662♠\u2069",
      no: "Ta A♠ og legg 2♠.",
    }[app.language] ?? "";
  await expect(page.locator(".advice")).toContainText(reason);
  await app.inspect();
  await app.button("mine.done").click();

  await app.unfold("mine.link");
  const link = await page.getByRole("textbox").inputValue();
  await app.button("mine.clear").click();
  await expect(page.locator(".advice")).toBeHidden();
  await page.goto(link);
  await expect(page.locator(".advice")).toContainText(reason);
});

test("whether to snatch, and the sum of a child who holds other cards", async ({ app, page }) => {
  await app.open(`${LINK}&laid=As`);
  await expect(page.locator(".advice")).toContainText(
    app.t("advice.snatch", { take: "As", discard: "2s" }),
  );

  await app.unfold("mine.check");
  for (const [first, second, code, params] of [
    ["9d", "2d", "sum.wrong_value", { sum: "9 + 2", value: 11, target: 10 }],
    ["5s", "5s", "pad.right", { sum: "5 + 5 = 10" }],
  ] as const) {
    await app.button("pad.clear").click();
    await expect(page.locator(".pad .verdict")).toBeHidden();
    await app.name(first, ".pad");
    await page.locator('[data-key="+"]').click();
    await app.name(second, ".pad");
    await app.button("pad.check").click();
    await expect(page.locator(".pad .verdict")).toContainText(app.t(code, params));
  }
  await app.inspect();
});

test(
  "a joker is entered, shows what it stands for, and goes into a sum",
  ONCE,
  async ({ app, page }) => {
    await app.open("#hand?cards=Ah.2h.3h.4h.9s.7d.3d.6c.4c");
    await app.unfold("choice.house");
    await app.choose("choice.jokers", 2);
    await app.name("joker");
    await expect(page.locator(".held .sum").last()).toHaveText("9 + 1 = 10");
    await expect(page.locator('.held [data-card="joker"]')).toHaveAccessibleName(
      app.t("card.joker", { rank: 1 }),
    );
    await expect(page.locator(".in-force")).toContainText(app.t("choice.jokers"));

    await app.unfold("mine.check");
    await app.name("8d", ".pad");
    await page.locator('[data-key="+"]').click();
    await app.name("joker", ".pad");
    await app.inspect();
    await page.locator('[data-key="2"]').click();
    await app.button("pad.check").click();
    await expect(page.locator(".pad .verdict")).toContainText(
      app.t("pad.right", { sum: "8 + 2 = 10" }),
    );

    await page.reload();
    await app.unfold("choice.house");
    await app.choose("choice.jokers", 0);
    await expect(page.getByRole("heading", { name: app.t("plain.no_jokers") })).toBeVisible();
  },
);

test("the boxed game's grouping goes with its deck, and house rules are in sight", async ({
  app,
  page,
}) => {
  const shown = page.locator(".in-force span");
  await app.open("#hand?cards=7h.3h.6h.4h.Ac.2c.7c.Ad.2d.7d");
  await expect(page.locator(".verdict.wrong")).toBeVisible();
  await expect(shown).toHaveCount(0);
  await app.unfold("choice.house");
  await app.choose("choice.deck", "boxed");
  await app.choose("choice.deck", "usual");
  await expect(page.getByLabel(app.t("choice.groups"), { exact: true })).toHaveValue("each_suit");
  await expect(shown).toHaveCount(0);

  await app.choose("choice.groups", "same_suit");
  await page.reload();
  await expect(page.locator(".step.won")).toBeVisible();
  await expect(shown).toContainText([app.t("choice.grouping", { groups: "same_suit" })]);
  await expect(shown).toBeInViewport();
  await app.inspect();
});

test(
  "the boxed game allows each colour once, and its 10s are a fifth",
  ONCE,
  async ({ app, page }) => {
    await app.open("#hand?cards=7h.3h.6h.4h.9s.As.8s.2s.5d.5d");
    await app.unfold("choice.house");
    await app.choose("choice.deck", "boxed");
    await page.reload();
    await expect(page.locator(".in-force")).toContainText(app.t("choice.fifth_colour"));
    await expect(page.locator(".held .cluster:not(.group) .card")).toHaveCount(4);
    await expect(page.locator(".verdict.wrong")).toBeVisible();
    await app.open("#hand?cards=10c.Ac.9c.7d.3d.Ah.2h.7h.6s.4s&deck=boxed&groups=one_per_suit");
    await expect(page.locator(".step.won")).toBeVisible();
    await expect(page.locator(".held .group")).toHaveCount(5);
  },
);

test("house rules follow the link and the form", ONCE, async ({ app, page }) => {
  await app.open("#hand?cards=Qc.5d.7d.Ah.Jh.3s.9s&target=12&size=7&deck=pictures");
  await expect(page.locator(".step h2")).toHaveText(app.t("hands.wins", { target: 12 }));
  await app.unfold("choice.house");
  await app.choose("choice.target", 13);
  await expect(page.locator(".options")).toContainText(app.t("mine.distance"));
});
