import { defineConfig } from "@playwright/test";
import type { Setting } from "./tests/support.js";

const phone = { viewport: { width: 360, height: 680 }, hasTouch: true };
const desktop = { viewport: { width: 1280, height: 800 } };
const PACKAGE = /(package|parity|wire)\.spec/;
/** The main jobs are done in each language, on a phone and on a desktop. */
const testMatch = /(hand|play|practise)\.spec/;
const jobs = { testMatch, grepInvert: /@once/ };

export default defineConfig<Setting>({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "dot",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    launchOptions: { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" },
  },
  projects: [
    { name: "package", testMatch: PACKAGE },
    { name: "once", testIgnore: [PACKAGE, testMatch, /webkit\.spec/], use: phone },
    { name: "webkit", testMatch: /webkit\.spec/ },
    { name: "phone-en", testMatch, use: { ...phone, isOffline: true } },
    {
      name: "phone-he",
      ...jobs,
      use: { ...phone, locale: "he", colorScheme: "dark", reducedMotion: "no-preference" },
    },
    { name: "desktop-no", ...jobs, use: { ...desktop, locale: "nb" } },
  ],
});
