/** Settings as the query of a link. What does not fit throws. */

export function oneOf<T extends string | number>(
  query: URLSearchParams,
  name: string,
  choices: readonly T[],
  usual: T,
): T {
  const given = query.get(name);
  const found = given === null ? usual : choices.find((choice) => String(choice) === given);
  if (found === undefined) throw new RangeError(`${name} cannot be ${given}`);
  return found;
}

export const flag = (query: URLSearchParams, name: string, usual: boolean) =>
  oneOf(query, name, ["true", "false"], String(usual)) === "true";

/** Only what differs from the usual. */
export function queryOf<T extends object>(settings: T, usual: T): string {
  const text = (value: unknown) => (Array.isArray(value) ? value.join(".") : String(value ?? ""));
  const stated = Object.entries(settings)
    .filter(([name, value]) => text(value) !== text(usual[name as keyof T]))
    .map(([name, value]) => [name, text(value)]);
  return new URLSearchParams(stated).toString();
}
