// A `charCodeAt` call site that has seen many V8 string representations becomes megamorphic, and is over ten times
// slower than a typed array. Hot loops therefore read a copy, or use `getCodeAt`.

/** Below this length, a loop is faster than a native call. */
export const MIN_NATIVE_COPY_LENGTH = 32;
/** Texts up to this length are copied into pooled buffers. */
const MAX_POOLED_LENGTH = 1 << 22;

const LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;

const { charCodeAt } = String.prototype;
const nativeBuffer = (globalThis as Partial<typeof globalThis>).Buffer;

/** `offset` must be inside `text`: one out-of-bounds read deoptimizes every caller. */
export const getCodeAt = (text: string, offset: number): number => charCodeAt.call(text, offset);

/** As `getCodeAt`, but returns 0 for an `offset` outside `text`. */
export const getCodeOrZero = (text: string, offset: number): number => charCodeAt.call(text, offset) | 0;

export const toCodes = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));

/** Copies `text` for a cache, because a V8 sliced string retains its whole parent string. */
export const copyString = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

/** Returns a function that copies a text into `target`. A `Uint8Array` receives the low bytes. */
export function createCopier(target: Uint8Array | Uint16Array): (text: string, offset: number) => void {
  const width = target.BYTES_PER_ELEMENT;
  const encoding = width === 1 ? "latin1" : "utf16le";
  // Where the runtime has `Buffer`, it does the same copy faster.
  const buffer = LITTLE_ENDIAN ? nativeBuffer?.from(target.buffer) : undefined;
  return (text, offset) => {
    const { length } = text;
    if (buffer && length >= MIN_NATIVE_COPY_LENGTH) buffer.write(text, offset * width, encoding);
    else for (let index = 0; index < length; index++) target[offset + index] = getCodeAt(text, index);
  };
}

function allocate(length: number) {
  const units = new Uint16Array(length);
  return { units, copy: createCopier(units) };
}

const bufferPool: ReturnType<typeof allocate>[] = [];

/** Returns a buffer that starts with the code units of `text`. It is valid until `bufferIndex` is reused. */
export function toCodeUnits(text: string, bufferIndex: number): Uint16Array {
  const { length } = text;
  let pooled = bufferPool[bufferIndex];
  if (!pooled || pooled.units.length < length) {
    pooled = allocate(length > MAX_POOLED_LENGTH ? length : Math.max(4096, 2 ** (32 - Math.clz32(length))));
    if (length <= MAX_POOLED_LENGTH) bufferPool[bufferIndex] = pooled;
  }
  pooled.copy(text, 0);
  return pooled.units;
}
