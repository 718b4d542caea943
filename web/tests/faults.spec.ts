import { expect, t10, test } from "./support.js";
import { deal, followHint, saved } from "./table.js";

test("a bad link gets a plain message and changes nothing", async ({ app, page }) => {
  await app.open("#hand?cards=7d.3d");
  for (const link of [
    "#hand?cards=<img src=x>",
    "#hand?target=1e9",
    "#hand?laid=7d.3d",
    "#hand?car",
    "#hand?up=7d&slot=0",
    "#worksheet?level=9",
    "#practise?kind=__proto__",
    "#nowhere",
    "#hand?cards=%",
  ]) {
    await app.open(link);
    await expect(page.getByRole("alert")).toContainText(app.t("notice.link"));
    await app.button("shell.close").click();
  }
  expect(await app.cardsIn(".held")).toEqual(["3d", "7d"]);
});

test("a network that fails as the page opens does not leave it without advice", async ({
  app,
  page,
}) => {
  await page.route("**/worker.js", async (route) => {
    const failOnce = `const { fetch: real } = self;
      self.fetch = () => ((self.fetch = real), Promise.reject(new TypeError("no network")));`;
    const response = await route.fetch();
    await route.fulfill({ response, body: failOnce + (await response.text()) });
  });
  await app.open("#rules");
  await expect.poll(() => page.workers()[0]?.evaluate("String(fetch)")).toContain("native code");
  await app.open("#hand?cards=Ah.2h.3h.5h.9s.2s.7d.3d.6c.4c");
  await expect(page.locator(".advice")).toBeVisible();
});

test("cards that no deck holds are named", async ({ app, page }) => {
  await app.open("#hand?cards=Ah.Ah.Ah.4h.9s.2s.7d.3d.6c.4c");
  await expect(page.locator(".step h2")).toHaveText(app.t("plain.copies", { card: "Ah" }));
  await app.tap(".held", "Ah");
  await app.name("3h");
  await expect(page.locator(".advice")).toBeVisible();
});

test("a saved game that cannot be opened is kept until a new one starts", async ({ app, page }) => {
  await deal(app);
  await followHint(app);
  const good = await saved(app);
  for (const [text, message] of [
    [good.slice(0, -20), "setup.damaged"],
    [good.replace('"slot":', '"slot":9'), "setup.damaged"],
    [good.replace('"people":1', '"people":9'), "setup.damaged"],
    ["null", "setup.damaged"],
    [good.replace('"version":1', '"version":2'), "setup.newer"],
  ] as const) {
    await page.evaluate((text) => localStorage.setItem("total10.game", text), text);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(app.t(message));
    expect(await saved(app)).toBe(text);
  }
  await app.button("setup.deal").click();
  await expect(page.locator(".middle .card")).toHaveCount(12);
});

test("damaged settings fall back to the usual ones", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of "language position earlier plan pace exercise stars finished begun sheet names".split(
      " ",
    ))
      localStorage.setItem(`total10.${name}`, "players=0&seed=x");
  });
  for (const screen of ["#hand", "#play", "#practise"]) {
    await app.open(screen);
    await expect(page.locator("input:checked")).not.toHaveCount(0);
  }
});

test("with full storage the game goes on, and says so", async ({ app, page }) => {
  await app.open("#rules");
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(String(count++), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await deal(app);
  await expect(page.getByRole("alert")).toContainText(app.t("notice.storage"));
  await followHint(app);
  await expect(page.locator(".held .card")).toHaveCount(11);

  await page.evaluate(() => localStorage.clear());
  await app.pick("calm");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(t10.game.Match.fromDict(await saved(app)).round.phase).toBe("discard");
});

test("a name stays text", async ({ app, page }) => {
  await app.open("#play");
  await app.choose("setup.people", 2);
  await page.getByRole("textbox").first().fill("<i>{name}");
  await app.button("setup.deal").click();
  await expect(page.locator(".prompt h2")).toHaveText("Pass the phone to <i>{name}.");
  await expect(page.locator("main i")).toHaveCount(0);
});

test("a second tab follows the first, and overwrites nothing", async ({ app, page, context }) => {
  await deal(app);
  const other = await context.newPage();
  await other.goto(`${app.address}#play`);
  await expect(other.locator(".held .card")).toHaveCount(10);
  await page.bringToFront();
  await app.tap(".middle", "down");
  await expect(other.locator(".held .card")).toHaveCount(11);
});
