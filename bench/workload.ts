// LLM span payloads for timing: chat histories as JSON, from real prose and code that ships with Node.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createCredentials } from "@spanward/mask/testing/everyday";
import { createSeededRandom, type SeededRandom } from "@spanward/mask/testing/random";

export const SIZES = { "1KB": 1024, "16KB": 16 * 1024, "256KB": 256 * 1024 };
const BYTES_PER_SECRET = 50 * 1024;
const SIZE_TOLERANCE_BYTES = 100;
const MIN_BLOCK_LENGTH = 60;
const MAX_BLOCK_LENGTH = 2000;
const MINIFIED_CODE = /\S{200}/;
const GLOBAL_MODULES_DIRECTORY = join(dirname(process.execPath), "../lib/node_modules");
const toJson = JSON.stringify;

/** Returns the distinct paragraphs of Markdown and blocks of unminified JavaScript found under `roots`. */
export function loadTexts(roots = [GLOBAL_MODULES_DIRECTORY]) {
  const files = roots
    .flatMap((root) => readdirSync(root, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  const readBlocks = (fileName: RegExp) => [
    ...new Set(
      files
        .filter((file) => fileName.test(file) && !/licen[cs]e|changelog|history/i.test(file))
        .flatMap((file) => readFileSync(file, "utf8").split(/\n\s*\n/))
        .filter((block) => block.length >= MIN_BLOCK_LENGTH && block.length <= MAX_BLOCK_LENGTH)
        .filter((block) => !MINIFIED_CODE.test(block)),
    ),
  ];
  return { prose: readBlocks(/\.md$/), code: readBlocks(/\.js$/) };
}

/** Returns a function that samples `blocks` without replacement, and starts again once all are used. */
function createSampler(blocks: string[], random: SeededRandom): () => string {
  const pool = [...blocks];
  let remainingCount = 0;
  return () => {
    remainingCount ||= pool.length;
    const index = random.int(remainingCount--);
    [pool[index], pool[remainingCount]] = [pool[remainingCount], pool[index]];
    return pool[remainingCount].replace(/[\u0100-\uffff]/g, "-");
  };
}

/**
 * Returns generators of payloads that never repeat. With `wide: false` they are Latin-1, which V8 stores at one
 * byte per character. With `wide: true` each contains an emoji, which makes it two. Measure both: they take
 * different code paths in V8.
 */
export function createWorkload({ seed = 1, texts = loadTexts(), wide = false } = {}) {
  const random = createSeededRandom(seed);
  const sampleProse = createSampler(texts.prose, random);
  const sampleCode = createSampler(texts.code, random);
  const createList = <Item>(createItem: () => Item, maxLength: number) =>
    Array.from({ length: 1 + random.int(maxLength) }, createItem);
  const createRecord = () => ({
    id: random.fill("<uuid>"),
    customer: random.fill("cus_<a14>"),
    amount: random.int(1e5),
    status: random.pick(["paid", "open", "void"]),
    created_at: new Date(1.75e12 + random.int(3e10)).toISOString(),
    note: sampleProse().slice(0, 80),
  });
  const messageFactories: (() => object)[] = [
    () => ({ role: "user", content: sampleProse() }),
    () => ({ role: "assistant", content: createList(sampleProse, 6).join("\n\n") }),
    () => ({
      role: "assistant",
      content: `${createList(sampleProse, 2).join("\n\n")}\n\`\`\`js\n${createList(sampleCode, 3).join("\n\n")}\n\`\`\``,
    }),
    () => ({
      role: "assistant",
      tool_calls: [
        {
          id: random.fill("call_<a24>"),
          function: { name: "search", arguments: toJson({ query: sampleProse().slice(0, 60), limit: 10 }) },
        },
      ],
    }),
    () => ({
      role: "tool",
      tool_call_id: random.fill("call_<a24>"),
      content: toJson({ data: createList(createRecord, 5), has_more: false }),
    }),
  ];
  const createSecretMessage = () => {
    const { needsName, name, value } = random.pick(createCredentials(random));
    return { role: "user", content: `It fails with ${needsName ? `${name}=` : ""}${value} set.` };
  };
  const createMessages = (targetBytes: number) => {
    const messages: object[] = [{ role: "user", content: random.fill(`Ticket <a10> ${wide ? "🙂" : ":)"}`) }];
    for (let usedBytes = toJson(messages).length; usedBytes < targetBytes - SIZE_TOLERANCE_BYTES; ) {
      let message = random.pick(messageFactories)();
      if (usedBytes + toJson(message).length > targetBytes)
        message = { role: "user", content: sampleProse().slice(0, targetBytes - usedBytes) };
      const addsSecret = random.next() < toJson(message).length / BYTES_PER_SECRET;
      const newMessages = addsSecret ? [message, createSecretMessage()] : [message];
      messages.push(...newMessages);
      usedBytes += toJson(newMessages).length - 1;
    }
    return messages;
  };
  return {
    /** Returns one chat history of about `targetBytes`. */
    span: (targetBytes: number) => flattenString(toJson(createMessages(targetBytes))),
    /** Returns the inputs of one conversation's spans. Each repeats all earlier turns and adds one. */
    conversation({ turnCount = 30, bytesPerTurn = 2048 } = {}) {
      const history: object[] = [];
      return Array.from({ length: turnCount }, () => {
        history.push(...createMessages(bytesPerTurn));
        return flattenString(toJson(history));
      });
    },
  };
}

/** Returns a flat copy of `text` in the narrowest encoding, so that no timed code flattens a rope. */
const flattenString = (text: string) => Buffer.from(text).toString();

/** Returns strings of `length` characters that are costly to scan, such as images, embeddings and logs. */
export function createStressInputs(length = 2 ** 20, seed = 1) {
  const { fill } = createSeededRandom(seed);
  const repeat = (template: string) => {
    let text = "";
    while (text.length < length) text += fill(template);
    return flattenString(text.slice(0, length));
  };
  return {
    base64: repeat("<b1024>"),
    hex: repeat("<h1024>"),
    embedding: repeat("-0.0<d8>,"),
    uuids: repeat('"<uuid>",'),
    "usage-log": repeat(
      "level=info key=user:<d5> auth=ok input_tokens=<d3> api=https://api.acme.internal/v1\n",
    ),
    "one-letter": repeat("A".repeat(1024)),
    spaces: repeat(" ".repeat(1024)),
    "wrapped-base64": repeat("<b76>\n"),
    hashes: repeat("<h40>\n"),
    ids: repeat('"cus_<a24>",'),
    lockfile: repeat('"integrity": "sha512-<b86>==",\n'),
    logprobs: repeat('{"token":" the","logprob":-0.<d6>},'),
    html: repeat("&lt;td&gt;<d3>&lt;/td&gt;"),
    "windows-paths": repeat("C:\\src\\x64\\Debug\\unit<d4>.obj\r\n"),
    "coloured-log": repeat("\x1b[2m10:<d2>:<d2>\x1b[0m \x1b[32mINFO\x1b[0m order <d6> paid in <d3> ms\n"),
    "login-log": repeat("sshd[<d5>]: Failed password for root from 10.0.<d2>.<d2> port <d5> ssh2\n"),
    "only-escapes": repeat("\\u4e<h2>"),
    "only-names": repeat("password token <d1> "),
    loop: repeat("my password is "),
    "only-secrets": repeat("password=<a12> "),
  };
}
