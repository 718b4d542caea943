/** Offline, on a small screen, and on an iPhone. */
import type { Game } from "total10";
import { expect, t10, test } from "./support.js";
import { resume } from "./table.js";

test("a cache that was deleted is filled again", async ({ app, page }) => {
  const count = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  await app.open("#rules");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const whole = await count();
  await page.evaluate(async () => caches.delete((await caches.keys())[0] ?? ""));
  await page.reload();
  await expect.poll(count).toBe(whole);
  app.shutDown();
  await page.goto("about:blank");
  await app.open("#hand?cards=Ah.2h.3h.5h.9s.2s.7d.3d.6c.4c");
  await expect(page.locator(".advice")).toBeVisible();
});

test("the browser is asked to keep the storage, once there is something in it", async ({
  app,
  page,
}) => {
  await app.open("");
  const calls = await page.evaluateHandle(() => {
    const calls: true[] = [];
    navigator.storage.persist = async () => calls.push(true) > 0;
    return calls;
  });
  await app.name("Ac");
  await app.name("2c");
  expect(await calls.jsonValue()).toEqual([true]);
});

test("Safari on a phone is told how to add the page to the Home Screen", async ({ app, page }) => {
  const offer = page.locator(".offer");
  await page.addInitScript(() =>
    Object.assign(navigator, { standalone: location.hash === "#play" }),
  );
  await app.open("#hand");
  await expect(offer).toContainText("Add to Home Screen");
  await app.inspect();
  await app.button("shell.close").click();
  await page.reload();
  await page.locator(".tray").waitFor();
  await expect(offer).toBeHidden();
  await app.open("#rules");
  await expect(offer).toBeVisible();

  // As it is started from there.
  await page.goto("about:blank");
  await app.open("#play");
  await app.open("#rules");
  await expect(offer).toBeHidden();
});

test("where the browser can add the page itself, one tap asks it to", async ({ app, page }) => {
  await app.open("#rules");
  await page.evaluate(() => {
    const prompt = () => document.body.append("asked");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await app.button("shell.install").click();
  await expect(page.locator("body")).toContainText("asked");
  await expect(page.locator(".offer")).toBeHidden();
});

test("an older browser is told which version is needed, in its language", async ({ app, page }) => {
  await page.addInitScript(() => {
    // As in Safari 16.3.
    Object.assign(window, { CSSStyleSheet: undefined });
    Object.defineProperty(navigator, "languages", { value: ["nb-NO"] });
  });
  await page.goto(app.address);
  await expect(page.locator("main p")).toHaveText(/for gammel.*Safari eller iOS 16\.4/);
  await expect(page.locator("main p")).toHaveCSS("opacity", "1");
});

test("nothing lies under the notch of a phone on its side", async ({ app, page, context }) => {
  const [width, inset] = [844, 47];
  await page.setViewportSize({ width, height: 390 });
  const tools = await context.newCDPSession(page);
  await tools.send("Emulation.setSafeAreaInsetsOverride", {
    insets: { left: inset, right: inset },
  });
  for (const link of ["#hand", "#play", "#practise", "#rules"]) {
    await app.open(link);
    const edges = await page
      .locator("h1, a, select, button:visible, .panel")
      .evaluateAll((all) =>
        all
          .map((each) => each.getBoundingClientRect())
          .flatMap((box) => (box.width ? [box.left, box.right] : [])),
      );
    expect(Math.min(...edges)).toBeGreaterThanOrEqual(inset);
    expect(Math.max(...edges)).toBeLessThanOrEqual(width - inset);
  }
});

test("on a small screen the middle and a hand of three rows are in sight together", async ({
  app,
  page,
}) => {
  // Five cards of a suit in the middle of the hand share their row with no others.
  const suits = (round: Game.Round) =>
    round
      .view(0)
      .hand.map((card) => card.slice(-1))
      .join("");
  let match: Game.Match;
  let seed = 0;
  do {
    match = new t10.game.Match(3, "plus", { seed: seed++ });
    match.round.apply({ type: "take", slot: 0 });
  } while (suits(match.round) !== "cccdddddhhh");
  await resume(app, match);
  for (const link of ["#play", "#hand?cards=6c.4c.7d.3d.5d.Ah.2h.7h.9s.3s&up=2d"]) {
    await app.open(link);
    await page.locator(".prompt.asking, .advice").waitFor();
    for (const [width, height] of [
      [375, 553],
      [320, 568],
      [844, 390],
    ] as const) {
      await page.setViewportSize({ width, height });
      for (const part of [".middle", ".prompt, .step", ".held .hand"]) await app.inSight(part);
      const overhanging = await page.locator(".felt .card").evaluateAll(
        (cards) =>
          cards.filter((card) => {
            const [own, felt] = [card, card.closest(".felt")].map((each) =>
              each?.getBoundingClientRect(),
            );
            return (
              !own || !felt || own.left < felt.left || own.right > felt.right || own.width < 44
            );
          }).length,
      );
      expect(overhanging).toBe(0);
    }
  }
});
