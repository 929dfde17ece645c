import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { createSecretAnonymizer } from "langsmith/anonymizer";
import { maskingFetch } from "spanward/model";
import { printTable, runInterleaved } from "./harness.ts";

const URL = "http://127.0.0.1/v1/chat/completions";
const createSentence = (seed: number) =>
  `Order ${createRandomText(`${seed}`, 8)} for customer ${seed} shipped on Monday, and the invoice follows by e-mail. `;

/** Creates `bodyCount` distinct request bodies, so that no cache can shorten the work. */
const createConversations = (messageCount: number, bodyCount: number) =>
  Array.from({ length: bodyCount }, (_, bodyIndex) =>
    JSON.stringify({
      model: "mock",
      messages: Array.from({ length: messageCount }, (_, index) => ({
        role: index % 2 ? "assistant" : "user",
        content:
          createSentence(bodyIndex * messageCount + index).repeat(8) +
          (index === 1 ? createStripeKey(`${bodyIndex}`) : ""),
      })),
    }),
  );

const sendRequest = maskingFetch({ fetch: async () => new Response(null) });
const anonymize = createSecretAnonymizer();
const requestRows = [];
for (const [messageCount, bodyCount] of [
  [4, 2000],
  [200, 100],
]) {
  const bodies = createConversations(messageCount, bodyCount);
  const rates = await runInterleaved({
    async spanward() {
      for (const body of bodies) await sendRequest(URL, { method: "POST", body });
      return bodyCount;
    },
    langsmith: () => bodies.map((body) => JSON.stringify(anonymize(JSON.parse(body)))).length,
  });
  requestRows.push([
    messageCount,
    bodies[0].length / 1000,
    1e6 / rates.spanward,
    1e6 / rates.langsmith,
    rates.spanward / rates.langsmith,
  ]);
}
printTable(
  "Masking a request",
  ["Messages", "KB", "maskingFetch, µs", "LangSmith's anonymizer, µs", "Times faster"],
  requestRows,
);

const tokens = Array.from({ length: 400 }, (_, index) => createSentence(index))
  .join("")
  .match(/.{1,4}/g);
const events = tokens.map((content) =>
  Buffer.from(
    `data: ${JSON.stringify({ id: "c", object: "chat.completion.chunk", choices: [{ index: 0, delta: { content } }] })}\n\n`,
  ),
);
const createStreamResponse = async () =>
  new Response(ReadableStream.from(events), { headers: { "content-type": "text/event-stream" } });
const createReadBenchmark = (fetch) => async () => {
  await (await fetch(URL)).arrayBuffer();
  return events.length;
};
const rates = await runInterleaved({
  bare: createReadBenchmark(createStreamResponse),
  masked: createReadBenchmark(maskingFetch({ fetch: createStreamResponse })),
});
printTable(
  "Masking a streamed response, four characters an event",
  ["Bare, µs an event", "With maskingFetch, µs an event"],
  [[1e6 / rates.bare, 1e6 / rates.masked]],
);
