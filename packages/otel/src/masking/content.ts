// The option `dropContent`. Conventions name their content attributes differently and add new ones, so a
// key is judged by its words and not looked up in a list.
import { isPlainObject } from "@spanward/common/objects";
import type { Masker } from "@spanward/mask";

const MAX_DEPTH = 32;

/** Each pattern is tested on the key in lower case, with `_` between the words of a segment. */
const CONTENT_KEYS = [
  /(?:^|[._])(?:input|output|prompt|completion|content|instruction|argument|arg|result|document|embedding|choice)s?(?:[._]|$)/,
  /(?:^|[._])(?:messages|text|reasoning|thinking|body|tool_calls|function_call)(?:[._]|$)/,
  /(?:^|[._])(?:request|response|tools|tool[._](?:parameters|definitions|description))$/,
  /^(?:ai|gen_ai|llm|mcp|reranker|retrieval)\.(?:.*[._])?(?:values?|object|query|message)$/,
];

/** Keys that have a content word, but describe the content without containing it. */
const METADATA_KEYS = [
  /[._](?:tokens|mime_type|length|size|count|start_time)$/,
  /(?:^|[._])(?:usage|token_count|cost)[._]/,
  /(?:^|[._])prompt[._](?:name|version|id)$/,
  /^gen_ai\.output\.type$|(?:^|\.)content_type$/,
];

/** What is below such a segment is named by the application, so it is content whatever its name. */
const PAYLOAD_SEGMENT = /(?:^|\.)(?:arguments?|args|result)\./;

function isContentKey(key: string): boolean {
  const words = key.replace(/(?<=[a-z\d])(?=[A-Z])|[\s-]+/g, "_").toLowerCase();
  if (PAYLOAD_SEGMENT.test(words)) return true;
  return (
    CONTENT_KEYS.some((pattern) => pattern.test(words)) &&
    !METADATA_KEYS.some((pattern) => pattern.test(words))
  );
}

function omitContent(value: unknown, depth: number): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return undefined;
  if (Array.isArray(value)) return value.map((item) => omitContent(item, depth + 1));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !isContentKey(key))
      // `usage: { input: 50 }` has counts under content keys.
      .map(([key, item]) => [key, /usage|cost/i.test(key) ? item : omitContent(item, depth + 1)]),
  );
}

/** Returns `value`, or under `dropContent` a copy without prompts, completions, tool arguments and results. */
export const applyDropContent = <Value>(masker: Masker, value: Value): Value =>
  masker.policy.dropContent ? (omitContent(value, 0) as Value) : value;
