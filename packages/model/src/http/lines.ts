const MAX_LINE_LENGTH = 2 ** 27;

/** Rewrites a text one line at a time. */
export interface LineMasker {
  /** `line` excludes `terminator`, which is `""` for an unterminated last line. */
  write(line: string, terminator: string): string;
  end(): string;
}

/** Applies `lineMasker` to a UTF-8 stream. A line ends with LF, CRLF or CR. */
export function createLineTransform(lineMasker: LineMasker): TransformStream<Uint8Array, Uint8Array> {
  const decoder = new TextDecoder();
  const encoder = new TextEncoder();
  let partialLine = "";
  let endedWithCarriageReturn = false;
  return new TransformStream({
    transform(bytes, controller) {
      const text = decoder.decode(bytes, { stream: true });
      if (!text) return;
      // The LF of a CRLF that was split between chunks does not end another line.
      const parts = text.slice(endedWithCarriageReturn && text.startsWith("\n") ? 1 : 0).split(/(\r\n?|\n)/);
      endedWithCarriageReturn = text.endsWith("\r");
      parts[0] = partialLine + parts[0];
      partialLine = parts.pop() ?? "";
      if (partialLine.length > MAX_LINE_LENGTH) {
        throw new RangeError(`Cannot mask a stream with a line longer than ${MAX_LINE_LENGTH} characters.`);
      }
      let output = "";
      for (let index = 0; index < parts.length; index += 2) {
        output += lineMasker.write(parts[index] ?? "", parts[index + 1] === "\r\n" ? "\r\n" : "\n");
      }
      if (output) controller.enqueue(encoder.encode(output));
    },
    flush(controller) {
      const lastLine = partialLine + decoder.decode();
      const output = (lastLine && lineMasker.write(lastLine, "")) + lineMasker.end();
      if (output) controller.enqueue(encoder.encode(output));
    },
  });
}
