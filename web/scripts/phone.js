// The built page in Chromium at the size of a phone, with every match dealt from one seed.
import { chromium } from "@playwright/test";
import { context } from "esbuild";

export async function withPage(use) {
  const host = await context({});
  const { port } = await host.serve({ servedir: "site", host: "127.0.0.1", port: 0 });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  });
  try {
    await use(browser, `http://localhost:${port}/`);
  } finally {
    await browser.close();
    await host.dispose();
  }
}

export async function openPhone(browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, ...options });
  await page.addInitScript(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(11);
  });
  await page.goto(address);
  await page.locator("nav").waitFor();
  return page;
}
