import { getString, type JsonObject } from "../json.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import { EventMasker } from "../stream/event-masker.ts";
import { parseEventText } from "../stream/stream-event.ts";
import type { LineMasker } from "./lines.ts";

/** Masks server-sent events: https://html.spec.whatwg.org/multipage/server-sent-events.html */
export function createServerSentEventsMasker(payloadMasker: PayloadMasker): LineMasker {
  const eventMasker = new EventMasker<string>(payloadMasker);
  let eventName = "";
  /** The event's lines other than `data`, masked. */
  let otherLines = "";
  let dataLines: string[] = [];

  function dispatchEvent(): string {
    const [name, prefix, lines] = [eventName, otherLines, dataLines];
    [eventName, otherLines, dataLines] = ["", "", []];
    if (lines.length === 0) return prefix && `${payloadMasker.masker.text(prefix)}\n`;
    const text = lines.join("\n");
    if (text.trim() === "[DONE]") return `${eventMasker.end().join("")}${prefix}data: ${text}\n\n`;

    const { data, serialize } = parseEventText(text);
    function encode(maskedData: JsonObject, isTail: boolean): string {
      // A tail event has no `id` line, and may be of another type than the event that it derives from.
      const tailName = name && name === data.type ? getString(maskedData, "type") : name;
      const header = isTail ? tailName && `event: ${tailName}\n` : prefix;
      return `${header}data: ${serialize(maskedData).replaceAll("\n", "\ndata: ")}\n\n`;
    }
    return eventMasker.write({ name, data, encode }).join("");
  }

  return {
    write(line) {
      if (line === "") return dispatchEvent();
      const [fieldPrefix = "", field] = /^(data|event): ?/.exec(line) ?? [];
      if (field === "data") {
        dataLines.push(line.slice(fieldPrefix.length));
        return "";
      }
      const maskedLine = payloadMasker.masker.text(line);
      if (field === "event") eventName = maskedLine.slice(fieldPrefix.length);
      otherLines += `${maskedLine}\n`;
      return "";
    },
    end: () => dispatchEvent() + eventMasker.end().join(""),
  };
}
