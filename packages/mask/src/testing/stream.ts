import type { Masker } from "../types.ts";

/** Masks `input` as a stream, calling `getChunkLength` for the length of each chunk. */
export function maskInChunks(masker: Masker, input: string, getChunkLength: () => number): string {
  const { write, end } = masker.incremental();
  let output = "";
  for (let offset = 0; offset < input.length; ) {
    const chunk = input.slice(offset, offset + getChunkLength());
    output += write(chunk);
    offset += chunk.length;
  }
  return output + end();
}
