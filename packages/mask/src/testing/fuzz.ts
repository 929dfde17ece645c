// Generators of random inputs for property tests.
import { WRAPPERS } from "./corpus.ts";
import { everyday } from "./everyday.ts";
import { fieldNotes } from "./field-notes.ts";
import { createSeededRandom, type SeededRandom } from "./random.ts";
import { supportChats } from "./support-chats.ts";
import { varied } from "./syntaxes.ts";

const CORPUS_SEED = 5;
const MAX_SAMPLE_LENGTH = 1000;
const MAX_PART_COUNT = 10;

/** Values for the `secrets` option. The generated texts contain them. */
export const KNOWN_SECRETS = [createSeededRandom(99).fill("<a20>"), 'tr1cky "pass" \\ wörd%41', "k3y-77"];

const SAMPLES = [everyday, varied, fieldNotes, supportChats]
  .flatMap((corpus) => [
    ...corpus.positives(CORPUS_SEED).filter(({ carrier }) => carrier === "plain" || carrier === "dotenv"),
    ...corpus.negatives(CORPUS_SEED),
  ])
  .map(({ text }) => text.replace(/^Start\n|\nThe end$/g, ""))
  .filter((text) => text.length < MAX_SAMPLE_LENGTH);

const FRAGMENTS = [
  ...["password", "token", "api_key", "Bearer ", "value", "name", "secret", " is "],
  ...["hunter2", "1234", "🙂", "密码", "door code"],
  ...['"', "'", "\\", "\\n", "\n", "\n    12\t", "\nweb-1  | ", "\n+", "\x1b[1;31m", '\\\\"'],
  ...[" ", ": ", "=", ",", ";", "&", "%", "%22", "|", "{", "}", "[", "]", "(", ")", "<", ">", "@", "://"],
  ...["ann@example.com", "4111 1111 1111 1111", "+44 20 7946 0958", "BDG-77", ...KNOWN_SECRETS],
];

/** Returns a corpus sample, or a suffix or prefix of one. */
function pickSample({ int, pick }: SeededRandom): string {
  const sample = pick(SAMPLES);
  return pick([sample, sample.slice(int(sample.length)), sample.slice(0, int(sample.length))]);
}

/** Returns a concatenation of samples and syntax fragments. One text in three is encoded by a wrapper. */
export function generateText(random: SeededRandom): string {
  const { int, pick } = random;
  const parts = Array.from({ length: 1 + int(MAX_PART_COUNT) }, () =>
    int(3) ? pick(FRAGMENTS) : pickSample(random),
  );
  const text = parts.join(pick(["", "", " ", "\n"]));
  return int(3) ? text : pick(Object.values(WRAPPERS))(text.toWellFormed());
}

/** Returns a JSON value with at most `maxDepth` levels of arrays, objects and serialized JSON. */
export function generateJsonValue(random: SeededRandom, maxDepth = 3): unknown {
  const { int, pick } = random;
  const generateChild = () => generateJsonValue(random, maxDepth - 1);
  const generateEntry = (_: unknown, index: number) => [`${index} ${pick(FRAGMENTS)}`, generateChild()];
  const scalarGenerators = [
    () => pick(FRAGMENTS),
    () => generateText(random),
    () => pick([1234, -0.5, 4111111111111111, 1e21, true, null]),
  ];
  const generateObject = () => Object.fromEntries(Array.from({ length: int(4) }, generateEntry));
  const containerGenerators = [
    () => Array.from({ length: int(4) }, generateChild),
    () => ({ input: JSON.stringify([generateChild()]) }),
    generateObject,
    generateObject,
  ];
  return pick(maxDepth === 0 ? scalarGenerators : [...scalarGenerators, ...containerGenerators])();
}
