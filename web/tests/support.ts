/** The built page on a plain host, in a folder of its own, and the checks that every test gets. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { load } from "total10";

export { expect };
export const t10 = await load();

/** For a test among the main ones to which size and language make no difference. */
export const ONCE = { tag: "@once" };

const FOLDER = "/some/folder/";
// No type for .wasm, as on many hosts.
const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  png: "image/png",
  svg: "image/svg+xml",
};

/** One with total10 installed. */
export function python(...args: string[]): string {
  const options = {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, PYTHONUTF8: "1" },
  } as const;
  return execFileSync(process.env.PYTHON ?? "python3", args, options);
}

type Spot = [x: number, y: number];

/** Taps are a second apart unless a test sets `pause`, however fast or slow the machine is. */
export function paceTaps(): void {
  const clock = Object.assign(window, { pause: 1000 });
  let time = 0;
  const tick = () => {
    time += clock.pause;
    clock.pause = 1000;
  };
  addEventListener("pointerdown", tick, { capture: true });
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => time });
}

export class App {
  private readonly words;

  constructor(
    readonly page: Page,
    readonly address: string,
    readonly language: string,
    readonly shutDown: () => void,
  ) {
    this.words = JSON.parse(readFileSync(`../total10/_base/catalogues/${language}.json`, "utf8"));
  }

  t(code: string, params: Record<string, unknown> = {}): string {
    return t10.say({ code, params }, this.language, this.words);
  }

  async open(link: string): Promise<void> {
    await this.page.goto(this.address + link);
    await this.page.locator("nav").waitFor();
  }

  button(code: string, params: Record<string, unknown> = {}): Locator {
    return this.page.getByRole("button", { name: this.t(code, params), exact: true });
  }

  unfold(code: string, params: Record<string, unknown> = {}): Promise<void> {
    return this.page.locator("summary", { hasText: this.t(code, params) }).click();
  }

  choose(code: string, value: string | number): Promise<unknown> {
    return this.page
      .getByRole("combobox", { name: this.t(code), exact: true })
      .selectOption(String(value));
  }

  pick(value: string | number): Promise<void> {
    return this.page.locator(`input[type=radio][value="${value}"]`).check();
  }

  async cardsIn(selector: string): Promise<string[]> {
    await this.page.locator("[aria-busy=true]").waitFor({ state: "detached" });
    return this.page
      .locator(`${selector} [data-card]`)
      .evaluateAll((cards) => cards.map((card) => card.dataset.card ?? ""));
  }

  /** The first copy that is neither idle nor chosen. */
  tap(selector: string, card: string): Promise<void> {
    const free = ':not([aria-disabled="true"], [aria-pressed="true"])';
    return this.page.locator(`${selector} [data-card="${card}"]${free}`).first().click();
  }

  /** Tells a picker of a card. */
  async name(card: string, picker = ".tray"): Promise<void> {
    if (card === "joker") return this.tap(picker, card);
    const suit = this.page.locator(`${picker} [data-suit="${card.slice(-1)}"]`);
    await suit.waitFor({ state: "attached" });
    if (await suit.isVisible()) await suit.click();
    await this.tap(picker, card);
  }

  /** All of it is on the screen as it stands, and nothing lies over its corners. */
  async inSight(selector: string): Promise<void> {
    const isInSight = (part: Element) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return [left + 8, right - 8].every((x) =>
        [top + 6, bottom - 6].every((y) => part.contains(document.elementFromPoint(x, y))),
      );
    };
    const part = this.page.locator(selector).first();
    await expect.poll(() => part.evaluate(isInSight), `${selector} is in sight`).toBe(true);
  }

  /** Two taps on one spot. The second lands once the page has drawn what the first brought up. */
  async doubleTap(control: Locator, between?: () => Promise<unknown>): Promise<void> {
    const spot = await this.spotOf(control);
    await this.page.touchscreen.tap(...spot);
    await between?.();
    await this.tapSoon(spot);
  }

  async spotOf(control: Locator): Promise<Spot> {
    await control.click({ trial: true });
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    return [x + width / 2, y + height / 2];
  }

  /** A tap that by the page's clock comes `pause` milliseconds after the last. */
  async tapSoon(spot: Spot, pause = 150): Promise<void> {
    await this.drawn();
    await this.page.evaluate((pause) => Object.assign(window, { pause }), pause);
    await this.page.touchscreen.tap(...spot);
    await this.drawn();
  }

  async drawn(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  /** Nothing for axe to find, and nothing wider than the screen. */
  async inspect(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    expect(
      await this.page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
  }
}

export async function host() {
  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(FOLDER.length) || "index.html";
    try {
      const body = readFileSync(`site/${url.startsWith(FOLDER) && name}`);
      response
        .writeHead(200, { "content-type": TYPES[name.split(".")[1] ?? ""] ?? "text/plain" })
        .end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const shutDown = () => server.close().closeAllConnections();
  const address = `http://localhost:${(server.address() as AddressInfo).port}${FOLDER}`;
  return { address, shutDown };
}

export interface Setting {
  /** The host is shut down once the page has been opened. */
  isOffline: boolean;
}

export const test = base.extend<Setting & { app: App }>({
  isOffline: [false, { option: true }],
  app: async ({ page, context, locale, isOffline }, use) => {
    const { address, shutDown } = await host();
    const faults: string[] = [];
    context.on(
      "request",
      (request) => request.url().startsWith(address) || faults.push(request.url()),
    );
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await context.addInitScript(paceTaps);
    // The page draws the seed of a match from here.
    await page.addInitScript(() => {
      crypto.getRandomValues = ((numbers: Uint32Array) =>
        numbers.fill(7)) as typeof crypto.getRandomValues;
    });

    const app = new App(
      page,
      address,
      locale === "nb" ? "no" : (locale ?? "en").slice(0, 2),
      shutDown,
    );
    if (isOffline) {
      await app.open("#rules");
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      shutDown();
      await page.goto("about:blank");
    }
    await use(app);
    shutDown();
    expect(faults).toEqual([]);
  },
});
