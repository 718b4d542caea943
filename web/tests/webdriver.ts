/** WebKit, which Safari is built on, through Debian's WebDriver and a virtual screen. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
    env: { ...process.env, LANGUAGE: "en", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  let session = "";

  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const address = `http://127.0.0.1:${port}${session}${path}`;
    const reply = await fetch(address, { method, body: body ? JSON.stringify(body) : null });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const stop = async () => {
    if (session) await send("", undefined, "DELETE").catch(() => {});
    process.kill(-(driver.pid as number));
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    await send("/timeouts", { implicit: 20_000, script: 120_000 });
    await send("/window/rect", { width: 390, height: 844 });
  } catch (error) {
    await stop();
    throw error;
  }

  const find = async (value: string) =>
    `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
  return {
    stop,
    open: (url: string) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    tap: async (selector: string) => send(`${await find(selector)}/click`, {}),
    text: async (selector: string): Promise<string> =>
      (await send(`${await find(selector)}/property/textContent`)).replace(/\s/g, " "),
    /** A PNG in base 64. */
    picture: async (selector: string): Promise<string> =>
      send(`${await find(selector)}/screenshot`),
    run: <Args extends unknown[], Result>(
      job: (...args: Args) => Result,
      ...args: Args
    ): Promise<Awaited<Result>> =>
      send("/execute/sync", { script: `return (${job})(...arguments)`, args }),
  };
}
