import { fillExample } from "./examples/examples.ts";
import { createSeededRandom, encodeBase64 } from "./random.ts";
import type { Corpus } from "./score.ts";

const toJson = JSON.stringify;
const escapeHtml = (text: string) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;")
    .replaceAll("'", "&#39;");
const toUnicodeEscape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The encodings in which text occurs in traces. */
export const WRAPPERS: Record<string, (text: string) => string> = {
  plain: (text) => text,
  json: (text) => toJson({ role: "tool", content: text, done: true }),
  "json-twice": (text) => toJson({ input: toJson([{ content: text }]), done: true }),
  "json-ascii": (text) =>
    toJson({ content: text, done: true })
      .replace(/[<>&\u0080-\uffff]/g, toUnicodeEscape)
      .replaceAll("/", "\\/"),
  percent: (text) => `https://app.internal/run?q=${encodeURIComponent(text)}&lang=en`,
  form: (text) => `${new URLSearchParams({ mode: "chat", q: text, lang: "en" })}`,
  html: (text) => `<pre>${escapeHtml(text)}</pre>`,
  base64: (text) => `The file holds: ${encodeBase64(`# saved file\n${text}`)}`,
};

/** Templates for `SeededRandom.fill`. */
interface CorpusTemplates {
  /** Texts that contain one secret, between « and ». */
  positives: string[];
  /** More positives: each is expanded once for each of `namedValues`, which replaces `NAME` and `VALUE`. */
  syntaxes?: string[];
  namedValues?: [name: string, value: string][];
  /** Texts that contain no secret. */
  negatives: string[];
}

/** Returns a corpus with one case for each template in each of `WRAPPERS`. */
export function createCorpus({
  positives,
  syntaxes = [],
  namedValues = [],
  negatives,
}: CorpusTemplates): Corpus {
  const positiveTemplates = [
    ...positives,
    ...syntaxes.flatMap((syntax) =>
      namedValues.map(([name, value]) => syntax.replace(/\bVALUE\b/, `«${value}»`).replace("NAME", name)),
    ),
  ];
  return {
    positives(seed) {
      const random = createSeededRandom(seed);
      return positiveTemplates.flatMap((template) =>
        Object.entries(WRAPPERS).map(([carrier, wrap]) => {
          const { secret, text } = fillExample(template, random);
          return { kind: template, carrier, secret, text: wrap(`Start\n${text}\nThe end`) };
        }),
      );
    },
    negatives(seed) {
      const { fill } = createSeededRandom(seed);
      return negatives.flatMap((template) =>
        Object.entries(WRAPPERS).map(([carrier, wrap]) => ({
          kind: template,
          carrier,
          text: wrap(fill(template)),
        })),
      );
    },
  };
}
