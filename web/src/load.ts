/** Starting the engine, wherever JavaScript runs. */
import * as api from "./api.js";
import { brief, only } from "./base/arguments.js";
import { start } from "./core/module.js";

export type Total10 = typeof api;

export interface LoadOptions {
  /**
   * The file total10.wasm, in place of the script's own copy: its address as text or a `URL`, its
   * path in Node, its bytes, or a compiled `WebAssembly.Module`.
   */
  wasm?: string | object;
}

/** Node's, reached without an import that a bundler for browsers would stumble on. */
declare const process:
  | {
      getBuiltinModule?(name: "node:fs/promises"): {
        readFile(path: URL | string): Promise<BufferSource>;
      };
    }
  | undefined;

/** It travels as a script, which is all that every bundler and test runner takes along. */
async function ownCopy(): Promise<BufferSource> {
  const text = atob((await import("./generated/wasm.js")).base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

async function bytesAt(place: string): Promise<BufferSource> {
  const files = typeof process === "object" && process.getBuiltinModule?.("node:fs/promises");
  if (files && place.startsWith("file:")) return files.readFile(new URL(place));
  if (files && !/^(https?|data|blob):/i.test(place)) return files.readFile(place);
  // Not `compileStreaming`, which fails on a host that does not know the type of the file.
  const response = await fetch(place);
  if (!response.ok) throw new Error(`${place} could not be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

async function moduleOf(wasm: unknown): Promise<WebAssembly.Module> {
  // Not `instanceof`: a test runner's sandbox has classes of its own.
  const kind = Object.prototype.toString.call(wasm).slice("[object ".length, -1);
  if (wasm == null) return WebAssembly.compile(await ownCopy());
  if (kind === "WebAssembly.Module") return wasm;
  if (kind === "ArrayBuffer" || ArrayBuffer.isView(wasm)) {
    return WebAssembly.compile(wasm as BufferSource);
  }
  if (kind !== "String" && kind !== "URL") {
    throw new TypeError(`wasm is an address, a path, bytes or a module, not ${brief(wasm)}`);
  }
  // Many hosts answer an address that they do not know with their first page.
  return WebAssembly.compile(await bytesAt(String(wasm))).catch((cause) => {
    throw new Error(`${wasm} did not compile as total10.wasm: ${cause.message}`, { cause });
  });
}

let started: Promise<void> | undefined;

/** The engine. Only the first call has any work to do, unless it fails. */
export async function load(options: LoadOptions = {}): Promise<Total10> {
  const { wasm } = only(options, "wasm");
  started ??= moduleOf(wasm).then(start);
  try {
    await started;
  } catch (error) {
    started = undefined;
    throw error;
  }
  return api;
}
