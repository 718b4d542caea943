/**
 * JSON that keeps every number: an integer that a number would round is a bigint.
 *
 * Before Node 21, `JSON` neither shows nor takes a number's own digits. So they pass through it as
 * a string that starts with "n", while every true string starts with "s".
 */

/** A string, with its colon if it is a key; or a number. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"(?:\s*:)?|-?\d[\d.eE+-]*/g;

const isUnsafe = (value: unknown): value is number =>
  Number.isInteger(value) && !Number.isSafeInteger(value);

export function parse(text: string): unknown {
  JSON.parse(text); // A fault is reported at its place in the caller's own text.
  const marked = text.replace(TOKEN, (token) => {
    if (token.endsWith('"')) return `"s${token.slice(1)}`;
    return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"n${token}"` : token;
  });
  return JSON.parse(marked, (_, value) => {
    if (typeof value !== "string") return value;
    return value.startsWith("n") ? BigInt(value.slice(1)) : value.slice(1);
  });
}

export function stringify(data: unknown): string {
  const marked = JSON.stringify(data, (_, value) => {
    if (typeof value === "string" || value instanceof String) return `s${value}`;
    if (typeof value === "bigint") return `n${value}`;
    // Written out, it would come back as an exact integer, which it is not.
    if (isUnsafe(value)) return `n${value.toExponential()}`;
    // JSON would turn these into null or {} in silence.
    const isLost =
      typeof value === "number"
        ? !Number.isFinite(value)
        : value instanceof Map || value instanceof Set || typeof value === "function";
    if (isLost) throw new TypeError(`JSON cannot hold ${String(value).slice(0, 40)}`);
    return value;
  });
  return marked.replace(TOKEN, (token) => {
    if (!token.endsWith('"')) return token;
    return token.startsWith('"n') ? token.slice(2, -1) : `"${token.slice(2)}`;
  });
}

/** For data that somebody else has parsed, in which such a number may have lost its digits. */
export function refuseRounded(data: unknown): void {
  if (isUnsafe(data)) {
    throw new RangeError(`JSON.parse may have rounded ${data}; give the JSON text, or a bigint`);
  }
  if (typeof data === "object" && data !== null) Object.values(data).forEach(refuseRounded);
}
