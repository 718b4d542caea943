/** The packed package beside Python and beside its manual. */
import { readFileSync } from "node:fs";
import { Project } from "./packed.js";
import { expect, python, test } from "./support.js";

let project: Project;

test.describe.configure({ mode: "serial", timeout: 600_000 });
test.beforeAll(() => {
  project = new Project();
});
test.afterAll(() => project.remove());

test("it agrees with Python on 10,000 hands and 1,000 rounds", () => {
  project.write("parity.js", readFileSync("tests/parity.js", "utf8"));
  const answers = python("tests/answers.py", "10000", "1000");
  expect(project.run("node", ["parity.js"], answers)).toBe("10000 1000");
});

test("the manual's examples compile under strict types, and print what it says", () => {
  const blocks = [...readFileSync("../docs/browser.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  const source = blocks.map(([, code]) => code).join("");
  project.write("manual.ts", source);
  project.tool("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "manual.ts");
  const promised = [...source.matchAll(/console\.log\(.*\/\/ (.*)/g)].map(([, printed]) => printed);
  expect(promised.length).toBeGreaterThan(5);
  expect(project.run("node", ["manual.js"]).split("\n")).toEqual(promised);
});
