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

async function playOut(page, game) {
  for (const choice of [game, "hard"]) await page.locator(`input[value=${choice}]`).check();
  await page.getByRole("button", { name: "Deal" }).click();
  await page.locator("input[value=quick]").check();
  for (;;) {
    await page.locator(".prompt.asking, .result").waitFor();
    if (await page.locator(".result .verdict").count()) return;
    await page
      .locator("[data-do=next], [data-do=pass], .card[aria-disabled=false]")
      .first()
      .click();
  }
}

const JOBS = {
  "My hand": [
    "#hand",
    async (page) => {
      for (const card of "Ah 2h 3h 5h 9s 2s 7d 3d 6c 4c up As 5c 8d 9d".split(" ")) {
        if (card === "up") await page.locator("[data-tool=add]").click();
        else
          for (const part of [`suit=${card[1]}`, `card="${card}"`])
            await page.locator(`.picker [data-${part}]`).click();
      }
    },
  ],
  "Total 10, hard bots": ["#play", (page) => playOut(page, "total10")],
  "Chinese Ten, hard bots": ["#play", (page) => playOut(page, "chinese-ten")],
  Practise: [
    "#practise?level=3",
    async (page) => {
      for (const kind of ["groups", "sum", "swap"]) {
        await page.locator(`input[value=${kind}]`).check();
        for (let count = 0; count < 8; count++) {
          await page.locator("button.card").first().click();
          await page.getByRole("button", { name: "Next puzzle" }).click();
        }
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
