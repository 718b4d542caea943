/** The packed package, installed away from its sources. */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, python, test } from "./support.js";

const env = { ...process.env, FORCE_COLOR: "0" };
let folder = "";
const run = (program: string, args: string[], input = "") =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8", input, env }).trim();

test.describe.configure({ mode: "serial", timeout: 600_000 });
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "total10-"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const archive = run("npm", ["pack", "--silent", resolve(".")]);
  run("npm", ["install", "--silent", "--offline", "--no-audit", `./${archive}`]);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("it agrees with Python on 10,000 hands and 1,000 rounds", () => {
  copyFileSync("tests/parity.js", join(folder, "parity.js"));
  expect(run("node", ["parity.js"], python("tests/answers.py", "10000", "1000"))).toBe(
    "10000 1000",
  );
});

test("the manual's examples compile under strict types, and print what it says", () => {
  const blocks = [...readFileSync("../docs/browser.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  const source = blocks.map(([, code]) => code).join("");
  writeFileSync(join(folder, "manual.ts"), source);
  run(resolve("node_modules/.bin/tsc"), [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "manual.ts",
  ]);
  const promised = [...source.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, printed]) => printed);
  expect(promised.length).toBeGreaterThan(5);
  expect(run("node", ["manual.js"]).split("\n")).toEqual(promised);
});
