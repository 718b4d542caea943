/** The packed package in other people's tools, each with its default settings. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { buildSync } from "esbuild";
import { Project } from "./packed.js";

const ASK = '(t10) => t10.solve("Ah 2h 3h 4h 9s 2s 7d 3d 6c 4c").reason';
const ANSWER = "♠ 9 + 2 is 11, not 10";
const HTML = '<!doctype html><script type="module" src="./main.js"></script>';
let project: Project;

test.describe.configure({ mode: "default" });
test.beforeAll(() => {
  project = new Project();
  project.write("index.html", HTML);
  project.write(
    "main.js",
    `import { load } from "total10";
    load().then(${ASK}).catch(String).then((said) => {
      if (globalThis.document) document.title = said;
      else console.log(said);
    });`,
  );
});
test.afterAll(() => project.remove());

for (const name of ["vite6", "vite7"]) {
  test(`the dev server of ${name}`, async ({ page }) => {
    const { createServer } = await import(name);
    const server = await createServer({
      root: project.folder,
      cacheDir: `node_modules/.${name}`,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    try {
      await page.goto((await server.listen()).resolvedUrls.local[0]);
      await expect(page).toHaveTitle(ANSWER);
    } finally {
      await server.close();
    }
  });
}

test("a plain esbuild bundle, for a browser and for Node", async ({ page }) => {
  const options = { absWorkingDir: project.folder, entryPoints: ["main.js"], bundle: true };
  expect(buildSync({ ...options, outfile: "browser.js" }).warnings).toEqual([]);
  await page.addScriptTag({ path: join(project.folder, "browser.js") });
  await expect(page).toHaveTitle(ANSWER);
  expect(buildSync({ ...options, platform: "node", outfile: "node.cjs" }).warnings).toEqual([]);
  expect(project.run("node", ["node.cjs"])).toBe(ANSWER);
});

test("Jest, in Node's environment and in jsdom", () => {
  for (const environment of ["node", "jsdom"]) {
    project.write(
      `${environment}.test.cjs`,
      `/** @jest-environment ${environment} */
      const { load, HandError } = require("total10");
      test("a hand, a sum and a round", async () => {
        const t10 = await load();
        expect((${ASK})(t10)).toBe("${ANSWER}");
        expect(() => t10.isWin("Ah")).toThrow(HandError);
        expect(t10.check("2 × 5", "2d 5d", "all")).toBe("2 * 5");
        const [round, bot] = [new t10.game.Round(3, "minus"), t10.game.bots.make("greedy")];
        while (!round.isOver) round.apply(bot(round.view(round.actor), round.legalMoves()));
        expect(t10.game.Round.fromDict(round.copy().toText()).toDict()).toEqual(round.toDict());
      });`,
    );
  }
  const { numPassedTests } = JSON.parse(project.tool("jest", "--json", "--silent", "--runInBand"));
  expect(numPassedTests).toBe(2);
});

test("the engine may be given as a path, an address, bytes or a compiled module", () => {
  const start = `import { readFileSync } from "node:fs";
    import { pathToFileURL } from "node:url";
    import { load } from "total10";
    const path = "node_modules/total10/dist/total10.wasm";
    const say = (wasm) => load({ wasm }).then(${ASK}).catch(String).then(console.log);`;
  const printed = (code: string) => project.run("node", ["--input-type=module"], start + code);
  for (const wasm of ["pathToFileURL(path)", "readFileSync(path)"]) {
    expect(printed(`await say(${wasm});`)).toBe(ANSWER);
  }
  // Cloudflare Workers compile nothing once they run.
  const compiled = `const module = new WebAssembly.Module(readFileSync(path));
    delete WebAssembly.compile;
    await say(module);`;
  expect(printed(compiled)).toBe(ANSWER);
  const tries = 'for (const wasm of ["lost.wasm", "index.html", 7, path]) await say(wasm);';
  expect(printed(tries).split("\n")).toEqual([
    expect.stringContaining("no such file or directory, open 'lost.wasm'"),
    expect.stringContaining("index.html did not compile as total10.wasm"),
    "TypeError: wasm is an address, a path, bytes or a module, not 7",
    ANSWER,
  ]);
});

test("the types need neither the DOM's nor Node's, with import or with require", () => {
  const source = `import { load, type Total10 } from "total10";
    export const won = load({ wasm: new Uint8Array() }).then((t10: Total10) => t10.isWin("Ah"));
    // @ts-expect-error
    load({ wasm: 7 });`;
  const files = ["typed.mts", "typed.cts"];
  for (const name of files) project.write(name, source);
  project.tool("tsc", "--strict", "--module", "node16", "--lib", "es2022", ...files);
  expect(readFileSync(join(project.folder, "typed.cjs"), "utf8")).toContain('require("total10")');
});
