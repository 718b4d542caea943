// The library, the command and the page share one catalogue for each language. A bundle takes
// only the sentences that its own code names, and so stays small.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

const CATALOGUES = "../total10/_base/catalogues";

/** Whatever the sources in some folders quote as they would a code. @param {string[]} folders */
function codesIn(...folders) {
  const sources = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.([ch]|py|pyx|pxi|tsx?)$/.test(name) && !/^(cli|generated)\b/.test(name))
      .map((name) => readFileSync(join(folder, name), "utf8")),
  );
  return new Set(sources.join().match(/(?<=")\w+\.\w+(?=")/g));
}

/** By language, the catalogue of the wanted codes. @param {(code: string) => boolean} isWanted */
function cataloguesOf(isWanted) {
  /** @type {Record<string, Record<string, Record<string, unknown>>>} */
  const catalogues = {};
  for (const file of readdirSync(CATALOGUES).sort()) {
    /** @type {(typeof catalogues)[string]} */
    const kept = {};
    const sections = JSON.parse(readFileSync(join(CATALOGUES, file), "utf8"));
    for (const [section, entries] of Object.entries(sections)) {
      const wanted = Object.entries(entries).filter(([name]) => isWanted(`${section}.${name}`));
      if (wanted.length) kept[section] = Object.fromEntries(wanted);
    }
    catalogues[basename(file, ".json")] = kept;
  }
  return catalogues;
}

// Python's library counts too, since a client says the messages that its server sends.
const [library, page] = [codesIn("../src_c", "../total10", "src"), codesIn("page")];
/** @param {string} code */
const isPackaged = (code) => code.startsWith("form.") || library.has(code);

export const forPackage = cataloguesOf(isPackaged);
export const forStart = cataloguesOf((code) => code === "notice.old");
export const forPage = cataloguesOf((code) => page.has(code) && !isPackaged(code));
