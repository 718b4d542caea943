// Prints what batches.py does, from the core as WebAssembly. Its argument is the built package.
import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";

const ROWS = 20_011;
const part = (name) => import(pathToFileURL(`${process.argv[2]}/${name}.js`));
await (await part("index")).load();
const [{ t10 }, { rulesetOf }] = [await part("core/module"), await part("rules")];

function show(name, variant, status, ...arrays) {
  if (status) throw new Error(`${name} gave status ${status}`);
  console.log(name, variant, createHash("sha256").update(Buffer.concat(arrays)).digest("hex"));
}

for (const variant of ["plus", "minus", "all"]) {
  const rules = rulesetOf({ variant, decks: 3 }).c;
  const [hands, cards, counts, results] = [10, 10, 8, 1].map((size) => new Uint8Array(ROWS * size));
  show("deal", variant, t10.batch_deal(rules, 1n, 0n, ROWS, hands), hands);
  for (const name of ["is_win", "penalty", "distance"]) {
    show(name, variant, t10[`batch_${name}`](hands, ROWS, rules, results, null), results);
  }
  t10.batch_count_partitions(hands, ROWS, rules, cards, counts, null);
  const total = Number(new BigUint64Array(counts.buffer).reduce((sum, count) => sum + count));
  const [grouped, penalties] = [new Uint8Array(2 * total), new Uint8Array(total)];
  const status = t10.batch_partitions(hands, ROWS, rules, grouped, penalties, null, total, null);
  show("partitions", variant, status, cards, grouped, penalties);
}
