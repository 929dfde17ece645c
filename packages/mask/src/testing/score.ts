interface CorpusCase {
  /** The template or category that the case was generated from. */
  kind: string;
  /** The name of the syntax or encoding that the case is embedded in. */
  carrier: string;
  text: string;
}

export interface Corpus {
  /** Returns texts that each contain one `secret`. */
  positives(seed: number): (CorpusCase & { secret: string })[];
  /** Returns texts that contain no secret. */
  negatives(seed: number): CorpusCase[];
}

/** A substring of a secret counts as a leak from this length on. */
const MIN_LEAK_LENGTH = 12;
/** The number of characters at each end of a positive case that masking must preserve. */
const CONTEXT_LENGTH = 5;

const decodePercentEscapes = (text: string) =>
  text.replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Decodes each run at all four alignments, so that a run whose start was masked is decoded too. */
const decodeBase64Runs = (text: string) =>
  (text.match(/[\w+/-]{12,}/g) ?? [])
    .flatMap((run) => [0, 1, 2, 3].map((start) => Buffer.from(run.slice(start), "base64").toString("latin1")))
    .join("\0");

const decodeJsonAndHtmlEscapes = (text: string) =>
  text
    .replace(/\\+\//g, "/")
    .replace(/&amp;|\\+u0026/g, "&")
    .replace(/\\u002B/g, "+");

/** Whether `output`, raw or decoded, contains `MIN_LEAK_LENGTH` characters of `secret`, or a shorter line of it. */
export function leaksSecret(output: string, secret: string): boolean {
  const percentDecoded = decodePercentEscapes(output);
  const variants = [
    output,
    percentDecoded,
    decodeJsonAndHtmlEscapes(output),
    decodeBase64Runs(percentDecoded),
  ];
  const haystack = variants.join("\0");
  return secret.split("\n").some((line) => {
    const length = Math.min(MIN_LEAK_LENGTH, line.length);
    for (let offset = 0; offset + length <= line.length; offset++)
      if (haystack.includes(line.slice(offset, offset + length))) return true;
    return false;
  });
}

/** Counts the valid JSON documents in `text`: itself, and those serialized in its strings. */
export function countJsonDocuments(text: string): number {
  if (!/^[[{]/.test(text)) return 0;
  let count = 1;
  try {
    JSON.parse(text, (_, value) => {
      if (typeof value === "string") count += countJsonDocuments(value);
      return value;
    });
  } catch {
    return 0;
  }
  return count;
}

const preservesContext = (text: string, output: string) =>
  output.startsWith(text.slice(0, CONTEXT_LENGTH)) && output.endsWith(text.slice(-CONTEXT_LENGTH));

/** Runs `mask` on every case of `corpus`. Any change to a negative case counts as a false positive. */
export function scoreCorpus(mask: (text: string) => string, corpus: Corpus, seed = 1) {
  const positives = corpus.positives(seed).map((row) => ({ ...row, output: mask(row.text) }));
  const negatives = corpus.negatives(seed).map((row) => ({ ...row, output: mask(row.text) }));
  const misses = positives.filter((row) => leaksSecret(row.output, row.secret));
  const falsePositives = negatives.filter((row) => row.output !== row.text);
  return {
    recall: 1 - misses.length / positives.length,
    falsePositiveRate: falsePositives.length / negatives.length,
    misses,
    falsePositives,
    brokenJson: [...positives, ...negatives].filter(
      (row) => countJsonDocuments(row.output) < countJsonDocuments(row.text),
    ),
    // Without this check, a masker that deletes the whole text would have perfect recall.
    lostContext: positives.filter(
      (row) => row.carrier !== "base64" && !preservesContext(row.text, row.output),
    ),
  };
}
