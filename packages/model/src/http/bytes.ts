export function concatBytes(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** Reads at least `minLength` bytes of `source`, if it has them. The returned `stream` still has every byte. */
export async function peekStream(
  source: ReadableStream<Uint8Array>,
  minLength: number,
): Promise<{ prefix: Uint8Array; stream: ReadableStream<Uint8Array> }> {
  const reader = source.getReader();
  let prefix = new Uint8Array();
  while (prefix.length < minLength) {
    const { done, value } = await reader.read();
    if (done) break;
    prefix = concatBytes([prefix, value]);
  }
  const stream = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(prefix),
    async pull(controller) {
      const { done, value } = await reader.read();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return { prefix, stream };
}
