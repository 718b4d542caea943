/** The main paths in WebKit. One browser serves them all. */
import { test as base, expect } from "@playwright/test";
import { follow, tapThrough } from "./following.js";
import { host, paceTaps, t10 } from "./support.js";
import { startWebKit } from "./webdriver.js";

type WebKit = Awaited<ReturnType<typeof startWebKit>>;
type Visit = { open(link: string): Promise<void>; shutDown(): void };

const test = base.extend<{ site: Visit }, { safari: WebKit }>({
  safari: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern.
    async ({}, use) => {
      const safari = await startWebKit();
      await use(safari);
      await safari.stop();
    },
    { scope: "worker" },
  ],
  // Another port has another storage.
  site: async ({ safari }, use) => {
    const { address, shutDown } = await host();
    async function open(link: string) {
      await safari.open("about:blank");
      await safari.open(address + link);
      await safari.text("nav");
      await safari.run(paceTaps);
    }
    await use({ open, shutDown });
    shutDown();
  },
});
test.describe.configure({ mode: "default" });

test("My hand follows a round, and carries out the advice", async ({ safari, site }) => {
  await site.open("");
  const steps = follow(new t10.game.Round(3, "plus", { seed: 1, maxTurns: 4 }), 1);
  expect(await safari.run(tapThrough, steps)).toEqual(steps.map((step) => step.sight));
  await site.open("#hand?cards=Ah.2h.3h.4h.9s.2s.7d.3d.6c.4c&up=As");
  await safari.tap(".held .hint");
  expect(await safari.text(".won h2")).toBe("Total 10! This hand wins.");
});

test("a turn of Total 10 is played, and is there after a restart", async ({ safari, site }) => {
  await site.open("#play");
  await safari.tap("[value=plus]");
  await safari.tap("[type=submit]");
  await safari.tap(".middle .down[aria-disabled=false]");
  const [question, hand] = [
    await safari.text(".asking:has(.named) h2"),
    await safari.text(".held"),
  ];
  await site.open("#play");
  expect([await safari.text(".asking h2"), await safari.text(".held")]).toEqual([question, hand]);
  await safari.tap(".held .new");
  await expect.poll(() => safari.text("[role=log]")).toMatch(/Fox|Owl/);
});

test("a puzzle's star is kept, and a worksheet is drawn", async ({ safari, site }) => {
  const [{ take, discard } = {}] =
    t10.exercises.make("swap", 1, "plus", { seed: 5 })[0]?.answers ?? [];
  await site.open("#practise?kind=swap&seed=5");
  await safari.tap(`.up [data-card="${take}"]`);
  await safari.tap(`.held [data-card="${discard}"]`);
  await site.open("#practise");
  expect(await safari.text(".stars")).toBe("★ Solved: 1");
  await site.open("#worksheet?level=3&seed=42");
  const lines = () =>
    [
      ...(document.querySelector(".unprinted + div")?.shadowRoot?.querySelectorAll("li .write") ??
        []),
    ].filter((line) => getComputedStyle(line).display === "flex").length;
  await expect.poll(() => safari.run(lines)).toBe(12);
});

test("the language menu is light on dark", async ({ safari, site }) => {
  await site.open("#rules");
  const shareOfLight = async (picture: string) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas?.drawImage(image, 0, 0);
    const { data = [] } = canvas?.getImageData(0, 0, image.width, image.height) ?? {};
    return (
      [...data].filter((red, place) => place % 4 === 0 && red > 160).length / (data.length / 4)
    );
  };
  const light = await safari.run(shareOfLight, await safari.picture(".top select"));
  expect(light).toBeGreaterThan(0.01);
  expect(light).toBeLessThan(0.2);
});

test("the page works offline", async ({ safari, site }) => {
  await site.open("#rules");
  await expect.poll(() => safari.run(() => !!navigator.serviceWorker.controller)).toBe(true);
  site.shutDown();
  await site.open("#hand?cards=Ah.2h.3h.4h.9s.2s.7d.3d.6c.4c&up=As");
  expect(await safari.text(".advice")).toContain("Take A♠ and lay 2♠.");
});
