import type { PayloadMasker } from "../payload/mask-payload.ts";
import { EventMasker } from "../stream/event-masker.ts";
import type { EventParser } from "../stream/fragments.ts";
import { createProviderEventParser } from "../stream/provider-events.ts";
import { parseEventText } from "../stream/stream-event.ts";
import type { LineMasker } from "./lines.ts";

/** In a file, each line is a complete record. */
const parseRecord: EventParser = () => ({});

/** Masks newline-delimited JSON: the events of a stream or, if `isFile`, independent records. */
export function createJsonLinesMasker(payloadMasker: PayloadMasker, isFile: boolean): LineMasker {
  const eventMasker = new EventMasker<string>(
    payloadMasker,
    isFile ? parseRecord : createProviderEventParser(),
  );
  return {
    write(line, terminator) {
      const { data, serialize } = parseEventText(line);
      const encode = (maskedData: typeof data) =>
        serialize(maskedData) + (terminator || (isFile ? "" : "\n"));
      return eventMasker.write({ name: "", data, encode }).join("");
    },
    end: () => eventMasker.end().join(""),
  };
}
