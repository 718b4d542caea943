import { defineConfig } from "@playwright/test";
import type { Setting } from "./tests/support.js";

const phone = { viewport: { width: 360, height: 680 }, hasTouch: true };
const desktop = { viewport: { width: 1280, height: 800 } };
const jobs = /(hand|play|practise)\.spec/;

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
    { name: "package", testMatch: /(package|parity|wire)\.spec/ },
    { name: "once", testMatch: /(faults|access|taps|keeping|sharing)\.spec/, use: phone },
    { name: "phone-en", testMatch: jobs, use: { ...phone, isOffline: true } },
    {
      name: "phone-he",
      testMatch: jobs,
      use: { ...phone, locale: "he", colorScheme: "dark", reducedMotion: "no-preference" },
    },
    { name: "phone-no", testMatch: jobs, use: { ...phone, locale: "nb", isOffline: true } },
    { name: "desktop-en", testMatch: jobs, use: { ...desktop, colorScheme: "dark" } },
    { name: "desktop-he", testMatch: jobs, use: { ...desktop, locale: "he", isOffline: true } },
    { name: "desktop-no", testMatch: jobs, use: { ...desktop, locale: "nb" } },
  ],
});
