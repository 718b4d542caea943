/** Starting the engine, in Node or in a browser. */
import * as api from "./api.js";
import { start } from "./core/module.js";

export type Total10 = typeof api;

export interface LoadOptions {
  /** The address or the bytes of total10.wasm, if a bundler has parted it from this file. */
  wasm?: URL | string | BufferSource;
}

/** Node's, reached without an import that a bundler for browsers would stumble on. */
declare const process:
  | { getBuiltinModule?(name: "node:fs/promises"): { readFile(path: URL): Promise<BufferSource> } }
  | undefined;

async function bytesOf(wasm: NonNullable<LoadOptions["wasm"]>): Promise<BufferSource> {
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return wasm;
  const files = typeof process === "object" && process.getBuiltinModule?.("node:fs/promises");
  if (files && String(wasm).startsWith("file:")) return files.readFile(new URL(wasm));
  // Not `instantiateStreaming`, which fails on a host that does not know the type of the file.
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`${wasm} could not be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

let started: Promise<void> | undefined;

/** The engine. Only the first call has any work to do, unless it fails. */
export async function load(options: LoadOptions = {}): Promise<Total10> {
  started ??= bytesOf(options.wasm ?? new URL("./total10.wasm", import.meta.url)).then(start);
  try {
    await started;
  } catch (error) {
    started = undefined;
    throw error;
  }
  return api;
}
