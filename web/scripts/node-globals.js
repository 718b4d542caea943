// Jest's jsdom hides these globals of Node, so the CommonJS build takes them from their modules.
import { deserialize, serialize } from "node:v8";

export { TextDecoder, TextEncoder } from "node:util";

/** @param {unknown} value */
export const structuredClone = (value) => deserialize(serialize(value));
