/** examples/online_table on three phones, with a server of the test's own on loopback. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { load } from "total10";

const { game, say } = await load();
const NAMES = ["<b>Ann", "Bo", "Cy"];
const LANGUAGES = ["en", "he", "no"];

let server: ChildProcess;

/** No clock runs out, so every move is a tap. */
async function start(folder: string, port: string): Promise<URL> {
  const clocks = ["turn", "offer", "grace", "rest"].map((name) => `--${name}=900`);
  const options = [`--port=${port}`, `--folder=${folder}`, "--seed=20", ...clocks];
  const program = ["../examples/online_table/server.py", ...options];
  const started = spawn(process.env.PYTHON ?? "python3", program, {
    stdio: ["ignore", "pipe", "inherit"],
  });
  server = started;
  const [line] = await once(started.stdout, "data");
  return new URL(String(line).replace("Open ", ""));
}

test.afterEach(() => {
  server.kill("SIGKILL");
});

async function inspect(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test("three phones play a round through a race, a reload and a killed server", async ({
  browser,
}) => {
  const folder = test.info().outputPath("rooms");
  const address = await start(folder, "0");
  expect(address.hostname).toBe("127.0.0.1");
  const [pages, faults] = [[] as Page[], [] as string[]];
  const heard: unknown[][] = [[], [], []];
  let room = "";
  for (const [seat, name] of NAMES.entries()) {
    const page = await (await browser.newContext({ locale: LANGUAGES[seat] })).newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        const { start, events = [] } = JSON.parse(String(payload));
        const own = heard[seat] as unknown[];
        // What a phone was once told stays true, and nothing is skipped.
        for (const [place, event] of events.entries()) {
          if (start + place === own.length) own.push(event);
          if (JSON.stringify(own[start + place]) !== JSON.stringify(event)) faults.push(name);
        }
      }),
    );
    await page.goto(address.href);
    await page.locator("#name").fill(name);
    if (seat) await page.locator("#code").fill(room.toLowerCase());
    else await page.locator("#rules").selectOption("minus");
    await page.locator(seat ? "#join .main" : "#create .main").tap();
    await expect(page.locator("#room")).toHaveText(/^[A-Z]{5}$/);
    room = await page.locator("#room").innerText();
    pages.push(page);
  }
  const [ann, bo, cy] = pages as [Page, Page, Page];
  const saved = () => game.Match.fromDict(readFileSync(`${folder}/${room}.json`, "utf8")).round;
  const caughtUp = () =>
    expect
      .poll(() => heard, { intervals: [20] })
      .toEqual(heard.map((_, seat) => saved().events(seat).map(game.Event.toDict)));
  const hand = (page: Page) => page.locator("#hand .card").allInnerTexts();

  await ann.locator("#start").tap();
  await ann.locator("#middle .card").first().tap();
  await ann.locator("#hand .marked").tap();
  await expect(cy.locator("#log")).toContainText("\u2068<b>Ann\u2069 la ");
  await expect(cy.locator("#seats bdi")).toHaveText(NAMES);
  await expect(cy.locator("#log b, bdi b")).toHaveCount(0);

  // Both reach for the card before either hears of the other.
  const [card, racers] = [saved().view(null).offered, [bo, cy]];
  for (const page of racers) await expect(page.locator("#snatch")).toBeEnabled();
  server.kill("SIGSTOP");
  await Promise.all(racers.map((page) => page.locator("#snatch").tap()));
  server.kill("SIGCONT");
  await expect(ann.locator("#log")).toContainText("snatched");
  const snatches = saved().history.filter((event) => event.type === "snatched");
  expect(snatches).toMatchObject([{ card }]);
  const winner = saved().actor as number;
  await expect((pages[3 - winner] as Page).locator("#notice")).toHaveText(
    say({ code: "move.too_late", params: { card } }, LANGUAGES[3 - winner]),
  );

  const quick = pages[winner] as Page;
  await expect(quick.locator("#hand .card")).toHaveCount(11);
  const held = await hand(quick);
  await quick.reload();
  await expect.poll(() => hand(quick)).toEqual(held);
  await inspect(quick);

  for (let taps = 0; !saved().isOver; taps++) {
    if (taps === 5) {
      const before = saved().toDict();
      server.kill("SIGKILL");
      await expect(ann.locator("#notice")).toContainText("No connection");
      await start(folder, address.port);
      for (const page of pages) await expect(page.locator("#notice")).toBeEmpty();
      expect(saved().toDict()).toEqual(before);
    }
    const { actor, history } = saved();
    const page = pages[actor as number] as Page;
    await page.locator("#hint").tap();
    await expect(page.locator("#notice")).not.toBeEmpty();
    await page.locator(".hinted").tap();
    await expect
      .poll(() => saved().history.length, { intervals: [20] })
      .toBeGreaterThan(history.length);
    await caughtUp();
  }

  const { history, scores, winner: won } = saved();
  const isolated = NAMES.map((name) => `\u2068${name}\u2069`);
  expect(won).not.toBeNull();
  expect(history.length).toBeGreaterThan(20);
  for (const [seat, page] of pages.entries()) {
    const ending = say(game.Event.say(history.at(-1) as never, isolated), LANGUAGES[seat]);
    await expect(page.locator("#prompt")).toContainText(ending);
    await expect(page.locator("#seats b")).toHaveText(scores.map(String));
    await expect(page.locator("#notice")).toBeEmpty(); // No hint outlasts its question.
    await page.context().close();
  }
  expect(faults).toEqual([]);
});
