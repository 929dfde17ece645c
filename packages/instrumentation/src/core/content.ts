import { isObject } from "@spanward/common/objects";

export type Scrub = (payload: unknown) => unknown;

const isTextBlock = (value: unknown): value is { type: "text"; text: string } =>
  isObject(value) && value.type === "text" && typeof value.text === "string";

/** Applies `scrub` to the text of each text block, because the mandate's `returns` names fields in that text. */
export function scrubContent(content: unknown, scrub: Scrub): unknown {
  if (isTextBlock(content)) {
    const { type, text, ...rest } = content;
    return { type, text: scrub(text), ...(scrub(rest) as object) };
  }
  if (Array.isArray(content) && content.some(isTextBlock))
    return content.map((block) => scrubContent(block, scrub));
  return scrub(content);
}
