/** C's types as bytes. generated/abi.ts describes each struct of total10.h with these. */
import { brief } from "../base/arguments.js";
import { Total10Error } from "../base/errors.js";

export interface Layout<T> {
  readonly size: number;
  read(data: DataView, at: number): T;
  write(data: DataView, at: number, value: T, links: Link[]): void;
}

export type Value<L> = L extends Layout<infer T> ? T : never;

/** A pointer at `at`, which gets its address once `target` is in the module's memory. */
export interface Link {
  at: number;
  target: Uint8Array;
}

/** What is left out of a struct is zero. */
export type Given<T> = T extends Uint8Array | string | number | bigint | boolean
  ? T
  : { [Name in keyof T]?: Given<T[Name]> };

/**
 * One C value or several in a row, which a call can read and write. The bytes are JavaScript's and
 * are only lent to the module, so nothing ever needs freeing.
 */
export class Cell<T> {
  /** What a call writes to it is then dropped. */
  isConstant = false;
  readonly bytes: Uint8Array;
  readonly links: Link[] = [];
  private readonly data: DataView;

  constructor(
    private readonly layout: Layout<T>,
    readonly length = 1,
  ) {
    this.bytes = new Uint8Array(layout.size * length);
    this.data = new DataView(this.bytes.buffer);
  }

  static of<T>(layout: Layout<T>, value: NoInfer<Given<T>>): Cell<T> {
    return Cell.row(layout, [value]);
  }

  static row<T>(layout: Layout<T>, values: readonly NoInfer<Given<T>>[]): Cell<T> {
    const cell = new Cell(layout, values.length);
    array(layout, values.length).write(cell.data, 0, values as T[], cell.links);
    return cell;
  }

  get value(): T {
    return this.layout.read(this.data, 0);
  }

  first(count: number): T[] {
    return array(this.layout, count).read(this.data, 0);
  }

  copy(): Cell<T> {
    const twin = new Cell(this.layout, this.length);
    twin.bytes.set(this.bytes);
    return twin;
  }
}

type Scalar = "Int8" | "Uint8" | "Int16" | "Uint16" | "Int32" | "Uint32" | "Float64";

function scalar(name: Scalar, size: number): Layout<number> {
  const [get, set] = [DataView.prototype[`get${name}`], DataView.prototype[`set${name}`]];
  return {
    size,
    read: (data, at) => get.call(data, at, true),
    write(data, at, value) {
      set.call(data, at, value, true);
      // A DataView wraps and truncates in silence.
      if (name !== "Float64" && get.call(data, at, true) !== value) {
        throw new Total10Error(`${brief(value)} is no integer, or is out of range`);
      }
    },
  };
}

export const int8 = scalar("Int8", 1);
export const uint8 = scalar("Uint8", 1);
export const int16 = scalar("Int16", 2);
export const uint16 = scalar("Uint16", 2);
export const int32 = scalar("Int32", 4);
export const uint32 = scalar("Uint32", 4);
export const float64 = scalar("Float64", 8);

export const int64: Layout<bigint> = {
  size: 8,
  read: (data, at) => data.getBigInt64(at, true),
  write: (data, at, value) => data.setBigInt64(at, value, true),
};

export const uint64: Layout<bigint> = {
  ...int64,
  read: (data, at) => data.getBigUint64(at, true),
};

export const bool: Layout<boolean> = {
  size: 1,
  read: (data, at) => data.getUint8(at) !== 0,
  write: (data, at, value) => data.setUint8(at, Number(value)),
};

/** Only the caller fills one in. */
export const pointer: Layout<Uint8Array> = {
  size: 4,
  read: () => new Uint8Array(),
  write: (_, at, target, links) => links.push({ at, target }),
};

export function bytes(size: number): Layout<Uint8Array> {
  return {
    size,
    read(data, at) {
      const values = new Uint8Array(size);
      for (let place = 0; place < size; place++) values[place] = data.getUint8(at + place);
      return values;
    },
    write(data, at, values) {
      for (const [place, value] of values.subarray(0, size).entries()) {
        data.setUint8(at + place, value);
      }
    },
  };
}

const decoder = new TextDecoder();

/** UTF-8 up to the first NUL. */
export function textIn(stored: Uint8Array): string {
  return decoder.decode(stored.subarray(0, stored.indexOf(0)));
}

export function text(size: number): Layout<string> {
  return {
    size,
    read: (data, at) => textIn(new Uint8Array(data.buffer, at, size)),
    write: (data, at, value) =>
      new TextEncoder().encodeInto(value, new Uint8Array(data.buffer, at, size - 1)),
  };
}

export function array<T>(item: Layout<T>, length: number): Layout<T[]> {
  return {
    size: item.size * length,
    read(data, at) {
      const values: T[] = [];
      while (values.length < length) values.push(item.read(data, at + values.length * item.size));
      return values;
    },
    write(data, at, values, links) {
      for (const [place, value] of values.slice(0, length).entries()) {
        item.write(data, at + place * item.size, value, links);
      }
    },
  };
}

export function struct<T extends object>(
  size: number,
  members: { [Name in keyof T]: [offset: number, Layout<T[Name]>] },
): Layout<T> {
  const listed = Object.entries(members) as [keyof T, [number, Layout<T[keyof T]>]][];
  return {
    size,
    read(data, at) {
      const value = {} as T;
      for (const [name, [offset, member]] of listed) value[name] = member.read(data, at + offset);
      return value;
    },
    write(data, at, value, links) {
      for (const [name, [offset, member]] of listed) {
        if (value[name] !== undefined) member.write(data, at + offset, value[name], links);
      }
    },
  };
}
