import { isPlainObject } from "@spanward/common/objects";
import { type JsonObject, parseJson } from "../json.ts";

/** An event, and how its transport encodes it. */
export interface StreamEvent<Encoded> {
  /** The name that the transport gives the event, or `""`. */
  name: string;
  data: JsonObject;
  /** Encodes the masked `data`. `isTail` marks an added event, which carries withheld text. */
  encode(data: JsonObject, isTail: boolean): Encoded;
}

/**
 * Parses the text of an event. Anything but a JSON object is wrapped as `{ text }`. `serialize`
 * returns `text` itself if the data is unchanged.
 */
export function parseEventText(text: string): { data: JsonObject; serialize(data: JsonObject): string } {
  const value = parseJson(text);
  const isWrappedJson = typeof value === "string" || Array.isArray(value);
  const data = isPlainObject(value) ? value : { text: isWrappedJson ? value : text };
  return {
    data,
    serialize(maskedData) {
      if (maskedData === data) return text;
      if (data === value) return JSON.stringify(maskedData);
      return isWrappedJson ? JSON.stringify(maskedData.text) : String(maskedData.text);
    },
  };
}
