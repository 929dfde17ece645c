import type { IncrementalMasker, MaskFailure } from "../types.ts";
import type { Replacer } from "./replacer.ts";
import type { EngineSettings } from "./scan-context.ts";
import { type ScannedRange, StreamScanner } from "./stream-scanner.ts";

export function createIncrementalMasker(settings: EngineSettings, replacer: Replacer): IncrementalMasker {
  /** Undefined after a failure: what follows may be the rest of a secret, so nothing more is released. */
  let scanner: StreamScanner | undefined = new StreamScanner(settings);

  function failStream(reason: MaskFailure): string {
    scanner = undefined;
    return replacer.reportFailure(reason);
  }

  function maskRange(scanRange: (scanner: StreamScanner) => ScannedRange | undefined): string {
    if (!scanner) return "";
    if (scanner.isOverLimit) return failStream("too-large");
    try {
      const range = scanRange(scanner);
      return range ? replacer.replaceMatches(range.text, range.matches, range.start, range.end) : "";
    } catch {
      return failStream("masking-failed");
    }
  }

  return {
    write: (chunk) =>
      scanner && typeof chunk !== "string"
        ? failStream("unreadable")
        : maskRange((scanner) => scanner.write(chunk)),
    end() {
      const remainingOutput = maskRange((scanner) => scanner.end());
      scanner = new StreamScanner(settings);
      return remainingOutput;
    },
  };
}

export function toTransformStream({ write, end }: IncrementalMasker): TransformStream<string, string> {
  const enqueueText = (controller: TransformStreamDefaultController<string>, text: string) => {
    if (text) controller.enqueue(text);
  };
  return new TransformStream({
    transform: (chunk, controller) => enqueueText(controller, write(chunk)),
    flush: (controller) => enqueueText(controller, end()),
  });
}
