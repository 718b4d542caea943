// Brings in what the package shares with Python: the C core and the catalogues of sentences.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { forPackage } from "./sentences.js";

const ZIG = "0.15.2";
const WINDOWS = process.platform === "win32";

/** @param {string} program @param {string[]} args @param {string} advice */
function run(program, args, advice) {
  const cache = resolve("build/zig-cache");
  const env = { ZIG_GLOBAL_CACHE_DIR: cache, ZIG_LOCAL_CACHE_DIR: cache, ...process.env };
  if (spawnSync(program, args, { stdio: "inherit", env }).status === 0) return;
  console.error(`${program} failed. ${advice}`);
  process.exit(1);
}

/** A Python that has Zig's C compiler. */
function installCompiler() {
  const folder = join("build", `zig-${ZIG}`);
  const python = join(folder, WINDOWS ? "Scripts" : "bin", "python");
  const installed = join(folder, "installed");
  if (!existsSync(installed)) {
    const system = process.env.PYTHON ?? (WINDOWS ? "python" : "python3");
    run(system, ["-m", "venv", folder], "The build needs Python 3.10 or later, with venv.");
    const install = ["install", "--quiet", "--disable-pip-version-check", `ziglang==${ZIG}`];
    run(python, ["-m", "pip", ...install], "The compiler comes from PyPI.");
    writeFileSync(installed, "");
  }
  return python;
}

const catalogues = `// Generated from total10/_base/catalogues.
import type { Catalogue } from "../base/catalogue.js";

export const catalogues: Record<string, Catalogue> = ${JSON.stringify(forPackage)};
`;

for (const folder of ["dist", "src/generated"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
}
run(
  installCompiler(),
  ["-B", "../src_c/bindings/wasm.py", "dist/total10.wasm", "src/generated/abi.ts"],
  "The core did not compile.",
);
writeFileSync(
  "src/generated/wasm.ts",
  `export const base64: string = "${readFileSync("dist/total10.wasm", "base64")}";\n`,
);
writeFileSync("src/generated/catalogues.ts", catalogues);
copyFileSync("../LICENSE", "dist/LICENSE");
