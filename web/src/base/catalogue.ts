/**
 * The format of a catalogue, which Python reads too. An entry is a whole sentence, or a choice
 * between entries: `by` names a parameter, and the other keys are its values, the plural forms
 * "one" and "two", or "other". In a sentence, {name} is a parameter and {name:form} one in a form.
 */
export type Entry = string | { [key: string]: Entry };
export type Catalogue = Record<string, Record<string, Entry>>;
export type Params = Record<string, unknown>;

const PLURALS = new Map<unknown, string>([
  [1, "one"],
  [2, "two"],
]);

/** The sentence of `entry` that fits the parameters; undefined if it has none. */
export function choose(entry: Entry | undefined, params: Params): string | undefined {
  if (typeof entry !== "object") return entry;
  const given = params[String(entry.by)];
  const value = Array.isArray(given) ? given.length : given;
  const keys = [String(value).toLowerCase(), PLURALS.get(value), "other"];
  const key = keys.find((each) => each !== undefined && Object.hasOwn(entry, each));
  return key === undefined ? undefined : choose(entry[key], params);
}
