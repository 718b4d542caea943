// For benchmarks/browser.py. `measure.js calls` reads hands, one on a line; `measure.js page` taps.
import { readFileSync } from "node:fs";
import { load } from "total10";
import { openPhone, withPage } from "./phone.js";

const SLOWDOWN = 4;

async function secondsForEachCall() {
  const [{ isWin }, hands] = [await load(), readFileSync(0, "utf8").trim().split("\n")];
  const times = Array.from({ length: 30 }, () => {
    const start = performance.now();
    for (const hand of hands) isWin(hand);
    return (performance.now() - start) / 1000 / hands.length;
  });
  return Math.min(...times);
}

/** Notes the milliseconds from each tap to the next painted frame, and those of each long task. */
function watch() {
  Object.assign(window, { taps: [], tasks: [] });
  const painted = (start) =>
    requestAnimationFrame(() => setTimeout(() => window.taps.push(performance.now() - start)));
  addEventListener("click", (event) => painted(event.timeStamp), true);
  const note = (list) => window.tasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

/** The page ignores a tap that comes too soon after the last to have been aimed. */
async function tap(page, selector) {
  await page.waitForTimeout(650);
  await page.locator(selector).first().click();
}

async function playOut(page, game) {
  for (const choice of [game, "hard"]) await tap(page, `input[value=${choice}]`);
  await page.getByLabel("Rounds").selectOption("2");
  for (const control of ["[type=submit]", "input[value=quick]"]) await tap(page, control);
  for (;;) {
    await page.locator(".prompt.asking, .result").waitFor();
    if (await page.locator(".result .verdict").count()) return;
    await tap(page, "[data-do=next], [data-do=pass], .card[aria-disabled=false]");
  }
}

/** Takes every main button, and names any card that is left. */
async function followRound(page) {
  for (const card of "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c".split(" "))
    for (const part of [`suit=${card[1]}`, `card="${card}"`])
      await tap(page, `.tray [data-${part}]`);
  for (let step = 0; step < 30; step++) {
    await page.locator("[aria-busy=false]").waitFor();
    if (await page.locator(".tray").count()) {
      await tap(page, `.tray [data-suit=${"cdhs"[step % 4]}]`);
      await tap(page, ".tray .shown .card[aria-disabled=false]");
    } else if (await page.locator(".step .main").count()) await tap(page, ".step .main");
  }
}

const JOBS = {
  "My hand": ["#hand", followRound],
  "Total 10, hard bots": ["#play", (page) => playOut(page, "total10")],
  "Chinese Ten, hard bots": ["#play", (page) => playOut(page, "chinese-ten")],
  Practise: [
    "#practise?level=3",
    async (page) => {
      for (const kind of ["groups", "sum", "swap"]) {
        await tap(page, `input[value=${kind}]`);
        for (let count = 0; count < 8; count++)
          for (const control of ["button.card", "text=Next puzzle"]) await tap(page, control);
      }
    },
  ],
};

async function tapTimes() {
  const found = {};
  await withPage(async (browser, address) => {
    for (const [name, [link, job]] of Object.entries(JOBS)) {
      const page = await openPhone(browser, address + link);
      const tools = await page.context().newCDPSession(page);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      await page.evaluate(watch);
      await job(page);
      found[name] = await page.evaluate(() => ({ taps: window.taps, tasks: window.tasks }));
      await page.close();
    }
  });
  return found;
}

console.log(
  JSON.stringify(await (process.argv[2] === "calls" ? secondsForEachCall() : tapTimes())),
);
