// Writes the package again for `require`, which is how Jest reads it.
import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const files = readdirSync("dist", { recursive: true, encoding: "utf8" });
for (const name of files.filter((name) => /^(?!commonjs).*\.d\.ts$/.test(name))) {
  cpSync(`dist/${name}`, `dist/commonjs/${name}`);
}
writeFileSync("dist/commonjs/package.json", '{ "type": "commonjs" }\n');
await build({
  entryPoints: ["dist/index.js"],
  outdir: "dist/commonjs",
  bundle: true,
  platform: "node",
  target: "es2022",
  inject: ["scripts/node-globals.js"],
});
