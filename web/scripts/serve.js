// Serves site/ on this machine alone: `npm run serve`, or `npm run serve -- 8080`.
import { existsSync } from "node:fs";
import { context } from "esbuild";

try {
  if (!existsSync("site/index.html")) throw new Error("there is no site yet; run `npm run build`");
  const options = { servedir: "site", host: "127.0.0.1", port: Number(process.argv[2] ?? 8010) };
  const { port } = await (await context({})).serve(options);
  console.log(`Total 10 is at http://localhost:${port}/`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
