// Bundles the page into site/, with a service worker that keeps every file of it.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";
import { forPage, forStart } from "./sentences.js";

const shared = { bundle: true, minify: true, outdir: "site", target: "es2022" };

rmSync("site", { recursive: true, force: true });
cpSync("page/static", "site", { recursive: true });
cpSync("dist/total10.wasm", "site/total10.wasm");
await build({
  ...shared,
  format: "esm",
  // The page and its worker share the one file total10.wasm, and never ask for the script's copy.
  external: ["*/generated/wasm.js"],
  charset: "utf8",
  define: { CATALOGUES: JSON.stringify(forPage) },
  entryPoints: {
    main: "page/main.tsx",
    worker: "page/work/worker.ts",
    style: "page/style/all.css",
  },
});
await build({
  ...shared,
  target: "es2015",
  charset: "utf8",
  define: { CATALOGUES: JSON.stringify(forStart) },
  entryPoints: { start: "page/start.ts" },
});

const files = readdirSync("site").sort();
const hash = createHash("sha256");
for (const name of files) hash.update(readFileSync(`site/${name}`));
await build({
  ...shared,
  entryPoints: { offline: "page/offline/service-worker.ts" },
  define: {
    FILES: JSON.stringify(files),
    VERSION: JSON.stringify(hash.digest("hex").slice(0, 16)),
  },
});
