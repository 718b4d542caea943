/** What the page says is for players, and is about what it shows now. */
import { readFileSync } from "node:fs";
import { expect, t10, test } from "./support.js";

test("no refusal has a programmer's word, in any language", async ({ app, page }) => {
  async function isPlain(selector: string) {
    for (const language of ["he", "no", "en"]) {
      await page.locator(".top select").selectOption(language);
      const said = await page.locator(selector).innerText();
      expect(said).not.toMatch(/\w[_=:]\w|undefined|variant/);
      if (language === "he") expect(said).not.toMatch(/[a-z]{3}/);
    }
  }
  const nine = "2h.3h.4h.9s.2s.7d.3d.6c.4c";
  for (const [query, code, params] of [
    [`cards=${nine}.4c&players=2`, "plain.copies", { card: "4c" }],
    [`cards=${nine}.4c&up=4c`, "plain.copies", { card: "4c" }],
    [`cards=${nine}.Kd`, "plain.no_such_card", { cards: ["Kd"] }],
    [`cards=${nine}.Ad.3s&up=Ac.2c.3c.5c.7c.8c.9c.8d.9d.8h.9h.As`, "mine.removing", {}],
  ] as const) {
    await app.open(`#hand?${query}`);
    await page.locator("[aria-busy=false]").waitFor();
    await expect(page.locator(".step h2")).toHaveText(app.t(code, params));
    await isPlain(".step");
  }

  await app.open("#hand?variant=all&whole=true");
  await app.unfold("mine.check");
  for (const key of ["5c", "/", "2c", "*", "4c"])
    await page.locator(`.pad :is([data-card="${key}"], [data-key="${key}"])`).click();
  await app.button("pad.check").click();
  await expect(page.locator(".pad .verdict")).toContainText("5 ÷ 2 does not come out even");
  await isPlain(".pad .verdict");
  await app.pick("minus");
  await expect(page.locator(".pad .verdict")).toBeHidden();
});

test("a notice goes when what it was about has changed", async ({ app, page }) => {
  for (const goOn of [() => app.name("Ac"), () => app.open("#rules")]) {
    await app.open("#hand?cards=zz");
    await expect(page.getByRole("alert")).toBeVisible();
    await goOn();
    await expect(page.getByRole("alert")).toBeHidden();
  }
  await app.open("#play");
  await app.unfold("choice.house");
  await app.choose("choice.size", 3);
  await expect(page.locator(".verdict.wrong")).toBeVisible();
  await app.choose("choice.size", 10);
  await expect(page.locator(".verdict.wrong")).toBeHidden();
});

test("after each step of My hand the focus is on what comes next", async ({ app, page }) => {
  await app.open("#hand?cards=Ah.2h.3h.5h.9s.2s.7d.3d.6c.4c");
  for (const [pressed, next] of [
    ["[data-do=advice]", ".tray h2"],
    ['.tray [data-card="9c"]', ".step h2"],
    ["[data-do=advice]", ".step h2"],
    ["[data-do=stayed]", ".step h2"],
    ["[data-do=drew]", ".tray h2"],
  ] as const) {
    await page.locator(pressed).press("Enter");
    await expect(page.locator(next)).toBeFocused();
  }
});

test("Hebrew has the singular for one, and no husband in spades", () => {
  const hebrew = JSON.parse(readFileSync("../total10/_base/catalogues/he.json", "utf8"));
  const say = (code: string, params: Record<string, unknown>) =>
    t10.say({ code, params }, "he", hebrew);
  expect(say("practice.is_group", { left: 1 })).toContain("נשארה אחת");
  expect(say("practice.solved", { count: 1 })).toBe("נפתרה חידה אחת");
  expect(say("advice.makes", { suit: "s", sum: "9 + 1", target: 10 })).toContain("בסדרת עלה");
  expect(JSON.stringify(hebrew)).not.toContain("ב{suit:suit_name}");
});
