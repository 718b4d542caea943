/** The running WebAssembly module, and calls into it. */
import type { Calls } from "../generated/abi.js";
import { Cell, textIn } from "./layout.js";

type Argument = number | bigint | boolean | null | Uint8Array | Cell<unknown>;
type Raw = (...args: unknown[]) => number;

export type Exports = { [Name in keyof Calls as `t10_${Name}`]: (...args: number[]) => number } & {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
  _initialize(): void;
};

/** The calls of total10.h without their prefix. A pointer is a Cell or bytes. */
export const t10 = {} as Calls;

/** The same with addresses, for the calls that cannot afford a Cell. */
export let raw: Exports;

let memory = new Uint8Array();
let scratch = { address: 0, size: 0 };

export async function start(code: WebAssembly.Module): Promise<void> {
  raw = (await WebAssembly.instantiate(code)).exports as Exports;
  raw._initialize();
  const calls = Object.entries(raw).filter(([name]) => name.startsWith("t10_"));
  for (const [name, call] of calls) {
    Object.assign(t10, { [name.slice(4)]: (...args: Argument[]) => lend(call as Raw, args) });
  }
}

/** The module's memory. Any call may grow it, which empties the earlier array. */
export function heap(): Uint8Array {
  if (memory.length === 0) memory = new Uint8Array(raw.memory.buffer);
  return memory;
}

export function allocate(size: number): number {
  const address = raw.malloc(size);
  if (!address) throw new RangeError("the total10 module is out of memory");
  return address;
}

export function textAt(address: number): string {
  return textIn(heap().subarray(address));
}

const aligned = (size: number) => (size + 7) & ~7;

/** Not `instanceof`: in a test runner's sandbox, TextEncoder's arrays are of another class. */
const isBytes = (arg: Argument): arg is Uint8Array => ArrayBuffer.isView(arg);

function roomFor(arg: Argument): number {
  if (isBytes(arg)) return aligned(arg.length);
  if (!(arg instanceof Cell)) return 0;
  return arg.links.reduce((room, link) => room + roomFor(link.target), roomFor(arg.bytes));
}

/** Copies what the arguments point to into the module, makes the call, and copies it back. */
function lend(call: Raw, args: Argument[]): number {
  const size = args.reduce<number>((room, arg) => room + roomFor(arg), 8);
  if (size > scratch.size) {
    const address = allocate(2 * size);
    raw.free(scratch.address);
    scratch = { address, size: 2 * size };
  }
  const lent: [Uint8Array, number][] = [];
  let next = scratch.address;
  const place = (arg: Argument): Argument => {
    if (arg instanceof Cell) {
      for (const { at, target } of arg.links) {
        new DataView(arg.bytes.buffer).setUint32(at, place(target) as number, true);
      }
      return place(arg.isConstant ? arg.bytes.slice() : arg.bytes);
    }
    if (!isBytes(arg)) return arg;
    const address = next;
    heap().set(arg, address);
    lent.push([arg, address]);
    next += aligned(arg.length);
    return address;
  };
  const result = call(...args.map(place));
  for (const [bytes, address] of lent) bytes.set(heap().subarray(address, address + bytes.length));
  return result;
}
