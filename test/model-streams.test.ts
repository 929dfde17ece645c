import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import fc from "fast-check";
import OpenAI, { toFile } from "openai";
import { maskSecrets } from "spanward/mask";
import { maskingFetch, maskingMiddleware } from "spanward/model";
import { describe, expect, test } from "vitest";
import {
  collectItems,
  createChatChunk,
  createEventStream,
  readEvents,
  splitEvery,
  startMockProvider,
} from "./fixtures/model-responses.ts";

const secret = createRandomText("streams", 20);
const key = createStripeKey("streams");
const apiKey = createRandomText("streams client", 40);
const fetch = maskingFetch({ secrets: [secret] });
const createOpenAiClient = ({ url }) => new OpenAI({ apiKey, baseURL: url, fetch, maxRetries: 0 });
const createGeminiClient = ({ url }) => new GoogleGenAI({ apiKey, httpOptions: { baseUrl: url, fetch } });

const text = `Café ${key} and then ${secret} end`;
const maskedText = maskSecrets(text);
const fragments = splitEvery(text, 5);
const joinFragments = (events, getFragment) => events.map((event) => getFragment(event) ?? "").join("");
const maskResponse = (response) => maskingFetch({ fetch: async () => response })("http://127.0.0.1/stream");
const maskEvents = async (events) => readEvents(await maskResponse(createEventStream(events)));

/** Returns the events that are released while the stream is still open, up to the one of `lastType`. */
async function readOpenStream(events, lastType) {
  const bytes = new Uint8Array(await createEventStream(events).arrayBuffer());
  const body = new ReadableStream({ start: (controller) => controller.enqueue(bytes) });
  const response = await maskResponse(
    new Response(body, { headers: { "content-type": "text/event-stream" } }),
  );
  let received = "";
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    received += chunk;
    if (received.includes(`"${lastType}"`)) break;
  }
  return readEvents(new Response(received));
}

describe("known protocols", () => {
  test.each([
    "agent.session.turn.output_text.delta",
    "agent.session.turn.reasoning_summary_text.delta",
    "agent.output.command_execution_output.delta",
    "agent.new_kind.delta",
  ])("%s is complete before its item ends, with distinct event ids", async (type) => {
    const ids = { item_id: "item_1", output_index: 0, turn_id: "turn_1" };
    const events = [
      ...fragments.flatMap((delta) => [
        { type, delta, ...ids },
        { type: "agent.session.outcome.evaluation.completed", turn_id: "turn_1" },
      ]),
      { type: "agent.session.turn.item.done", output_index: 0, turn_id: "turn_1" },
    ].map((event, index) => ({ ...event, event_id: `event_${index}` }));
    const received = await readOpenStream(events, "agent.session.turn.item.done");
    expect(joinFragments(received, ({ delta }) => delta)).toBe(maskedText);
    expect(new Set(received.map(({ event_id }) => event_id)).size).toBe(received.length);
  });

  test("OpenAI's transcription", async () => {
    const server = await startMockProvider(() =>
      createEventStream([
        ...fragments.map((delta) => ({ type: "transcript.text.delta", delta, logprobs: [{ token: delta }] })),
        { type: "transcript.text.done", text, logprobs: fragments.map((token) => ({ token })) },
      ]),
    );
    const file = await toFile(Buffer.from([0, 1]), "a.wav");
    const stream = await createOpenAiClient(server).audio.transcriptions.create({ file, stream: true });
    const events = await collectItems(stream);
    expect(joinFragments(events, ({ delta }) => delta)).toBe(maskedText);
    expect(events.at(-1).text).toBe(maskedText);
    expect(events.flatMap(({ logprobs }) => logprobs)).toEqual([]);
  });

  test("OpenAI's Assistants", async () => {
    const formatEvent = (name, data) =>
      `event: ${name}\ndata: ${JSON.stringify({ id: "msg_1", ...data })}\n\n`;
    const body = [
      formatEvent("thread.message.created", { content: [] }),
      ...fragments.map((value) =>
        formatEvent("thread.message.delta", {
          delta: { content: [{ index: 0, type: "text", text: { value } }] },
        }),
      ),
      formatEvent("thread.message.completed", { content: [] }),
    ].join("");
    const server = await startMockProvider(
      () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
    );
    const stream = await createOpenAiClient(server).beta.threads.runs.create("t", { stream: true });
    const events = await collectItems(stream);
    expect(joinFragments(events, ({ data }) => data.delta?.content[0].text.value)).toBe(maskedText);
    expect(events.at(-1).event).toBe("thread.message.completed");
  });

  test("Anthropic's interleaved event_delta previews", async () => {
    const eventIds = ["sevt_1", "sevt_2"];
    const createDelta = (event_id, text) => ({
      type: "event_delta",
      event_id,
      delta: { type: "content_delta", index: 0, content: { type: "text", text } },
    });
    const server = await startMockProvider(() =>
      createEventStream([
        ...fragments.flatMap((fragment) => eventIds.map((id) => createDelta(id, fragment))),
        ...eventIds.map((id) => ({ type: "agent.message", id, content: [{ type: "text", text }] })),
      ]),
    );
    const client = new Anthropic({ apiKey, baseURL: server.url, fetch });
    const events = await collectItems(await client.beta.sessions.events.stream("s"));
    for (const id of eventIds) {
      const endIndex = events.findIndex((event) => event.id === id);
      const previews = events.slice(0, endIndex).filter(({ event_id }) => event_id === id);
      expect(joinFragments(previews, ({ delta }) => delta.content.text)).toBe(maskedText);
      expect(events[endIndex].content[0].text).toBe(maskedText);
    }
  });

  test("Anthropic's first fragment in content_block_start, and complete values in deltas", async () => {
    const completeDeltas = [
      { type: "citations_delta", citation: { cited_text: "The source", url: "https://example.com" } },
      { type: "compaction_delta", content: "A summary" },
    ];
    const events = await maskEvents([
      { type: "content_block_start", index: 0, content_block: { type: "text", text: key.slice(0, 12) } },
      ...[...completeDeltas, { type: "text_delta", text: key.slice(12) }].map((delta) => ({
        type: "content_block_delta",
        index: 0,
        delta,
      })),
      { type: "content_block_stop", index: 0 },
    ]);
    expect(joinFragments(events, (event) => (event.delta ?? event.content_block)?.text)).toBe(
      maskSecrets(key),
    );
    expect(events.slice(1, 3).map(({ delta }) => delta)).toEqual(completeDeltas);
  });

  const createGeminiChunk = (part, fields = {}) => ({
    candidates: [{ content: { role: "model", parts: [part] }, ...fields }],
  });

  test("Gemini's thoughts, text, partial arguments and log probabilities", async () => {
    const createArgumentChunk = (jsonPath, stringValue, willContinue) =>
      createGeminiChunk({ functionCall: { partialArgs: [{ jsonPath, stringValue, willContinue }] } });
    const server = await startMockProvider(() =>
      createEventStream([
        ...fragments.map((text) => createGeminiChunk({ text, thought: true })),
        ...fragments.map((text) =>
          createGeminiChunk({ text }, { logprobsResult: { chosenCandidates: [{ token: text }] } }),
        ),
        ...[...fragments, ""].map((fragment) => createArgumentChunk("$.note", fragment, fragment !== "")),
        createArgumentChunk("$.password", "plain", true),
        createArgumentChunk("$.password", "word", false),
        createGeminiChunk({ text: "" }, { finishReason: "STOP" }),
      ]),
    );
    const stream = await createGeminiClient(server).models.generateContentStream({
      model: "mock",
      contents: "Hi",
    });
    const candidates = (await collectItems(stream)).map((chunk) => chunk.candidates[0]);
    const parts = candidates.flatMap(({ content }) => content.parts);
    const partialArgs = parts.flatMap((part) => part.functionCall?.partialArgs ?? []);
    const joinArgument = (path) =>
      joinFragments(partialArgs, ({ jsonPath, stringValue }) => (jsonPath === path ? stringValue : ""));
    expect(joinFragments(parts, (part) => (part.thought ? part.text : ""))).toBe(maskedText);
    expect(joinFragments(parts, (part) => (part.thought ? "" : part.text))).toBe(maskedText);
    expect(["$.note", "$.password"].map(joinArgument)).toEqual([maskedText, "[REDACTED:password]"]);
    expect(candidates.filter(({ logprobsResult }) => logprobsResult)).toEqual([]);
    expect(candidates.at(-1).finishReason).toBe("STOP");
  });

  test("Gemini's chunks as one JSON array", async () => {
    const response = await maskResponse(Response.json(fragments.map((text) => createGeminiChunk({ text }))));
    const chunks = await response.json();
    expect(joinFragments(chunks, ({ candidates }) => candidates[0].content.parts[0].text)).toBe(maskedText);
  });

  test("Gemini's interactions", async () => {
    const audio = { type: "audio", mime_type: "audio/l16", data: secret };
    const server = await startMockProvider(() =>
      createEventStream([
        ...fragments.map((text) => ({ event_type: "step.delta", index: 0, delta: { type: "text", text } })),
        { event_type: "step.delta", index: 1, delta: audio },
        { event_type: "step.stop", index: 0 },
      ]),
    );
    const stream = await createGeminiClient(server).interactions.create({
      model: "mock",
      input: "Hi",
      stream: true,
    });
    const events = await collectItems(stream);
    expect(joinFragments(events, ({ delta }) => delta?.text)).toBe(maskedText);
    expect(events.find(({ index }) => index === 1).delta).toEqual(audio);
    expect(events.at(-1).event_type).toBe("step.stop");
  });

  test.each(["application/x-ndjson", "application/json"])("Ollama's lines, as %s", async (contentType) => {
    const lines = [...fragments, ""].map((content) =>
      JSON.stringify({ created_at: "2027-01-01", message: { role: "assistant", content }, done: !content }),
    );
    const response = await maskResponse(
      new Response(lines.join("\n"), { headers: { "content-type": contentType } }),
    );
    const chunks = (await response.text())
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(joinFragments(chunks, ({ message }) => message.content)).toBe(maskedText);
    expect(chunks.at(-1).done).toBe(true);
  });

  test("Responses through a proxy that changes `item_id` with every event", async () => {
    const events = await maskEvents(
      fragments.map((delta, index) => ({
        type: "response.output_text.delta",
        output_index: 0,
        item_id: `item_${index}`,
        delta,
      })),
    );
    expect(joinFragments(events, ({ delta }) => delta)).toBe(maskedText);
  });

  test("audio deltas are unchanged", async () => {
    const events = [
      { type: "response.audio.delta", delta: secret },
      { type: "speech.audio.delta", audio: secret },
      createChatChunk({ audio: { data: secret } }),
    ];
    expect(await maskEvents(events)).toEqual(events);
  });
});

describe("unknown events", () => {
  const shapes = [
    [
      "another provider's message_delta",
      (delta) => ({ type: "message_delta", delta }),
      (event) => event.delta,
    ],
    ["a delta", (delta) => ({ type: "new.delta", delta }), (event) => event.delta],
    [
      "a nested field",
      (body) => ({ type: "content-delta", delta: { message: { body } } }),
      (event) => event.delta.message.body,
    ],
    [
      "a field of any name",
      (words) => ({ type: "utterance", label: "speaker", words }),
      (event) => event.words,
    ],
    [
      "an untyped event with a counter",
      (text, index) => ({ index, token: { text } }),
      (event) => event.token.text,
    ],
    [
      "an event with its own id",
      (text, index) => ({ type: "x", id: `id_${index}`, text }),
      (event) => event.text,
    ],
    [
      "a new event of a known protocol",
      (text) => ({ type: "response.note.grew", text }),
      (event) => event.text,
    ],
    [
      "a new field of a chat delta",
      (plan) => createChatChunk({ plan }),
      (event) => event.choices[0].delta.plan,
    ],
  ];

  test.each(shapes)("a secret that spans %s is masked", async (_, createEvent, getFragment) => {
    for (const length of [1, 2, 3, 5, 8, 13, 21, 34]) {
      const events = splitEvery(text, length).map(createEvent);
      const received = await maskEvents(events);
      expect(joinFragments(received, getFragment)).toBe(maskedText);
      expect(received).toHaveLength(events.length);
    }
  });

  test.each(shapes)("without a secret, %s is unchanged", async (_, createEvent) => {
    const events = splitEvery("Nothing here needs to be masked at all", 4).map(createEvent);
    expect(await maskEvents(events)).toEqual(events);
  });

  test("interleaved texts with any fragment boundaries equal their masked whole", async () => {
    const privateKey =
      ["-----BEGIN", "PRIVATE KEY-----\n"].join(" ") + `${createRandomText("pem", 64)}\n`.repeat(4);
    const words = fc.constantFrom(key, secret, "password=plainword", privateKey, "and", "RED", "a", "\n");
    const texts = fc
      .array(words, { minLength: 1, maxLength: 8 })
      .map((list) => `A text that is longer than any one fragment: ${list.join(" ")}`);
    const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 40 }), async (fullText, length) => {
      const events = splitEvery(fullText, length).flatMap((words) =>
        [0, 1].map((index) => ({ type: "new.chunk", index, words })),
      );
      const received = await maskEvents(events);
      for (const index of [0, 1]) {
        expect(joinFragments(received, (event) => (event.index === index ? event.words : ""))).toBe(
          maskSecrets(fullText),
        );
      }
    });
    await fc.assert(property, { seed: 16, numRuns: 150 });
  });

  test("complete values stay in their own events", async () => {
    const events = ["Starting up", `Loaded ${key} from disk`, "Ready to serve", "Stopped"].map((message) => ({
      type: "log",
      message,
    }));
    expect(await maskEvents(events)).toEqual(maskSecrets(events));
  });

  test("events are released before the stream ends", async () => {
    const events = [
      { type: "new.first", label: "speaker", words: "One line.\n" },
      ...splitEvery("And then many more words follow it here", 4).map((words) => ({
        type: "new.next",
        label: "speaker",
        words,
      })),
    ];
    expect((await readOpenStream(events, "new.first"))[0]).toEqual(events[0]);
  });

  test("data that is not JSON is masked across events", async () => {
    const body = fragments.map((fragment) => `data: ${fragment}\n\n`).join("");
    const response = await maskResponse(
      new Response(body, { headers: { "content-type": "text/event-stream" } }),
    );
    expect((await response.text()).replace(/data: |\n/g, "")).toBe(maskedText);
  });

  test("the middleware masks unknown parts and raw chunks", async () => {
    const parts = fragments.flatMap((text) => [
      { type: "transcript-delta", id: "0", text },
      { type: "raw", rawValue: { generation: text } },
    ]);
    const { stream } = await maskingMiddleware().wrapStream({
      doStream: async () => ({ stream: ReadableStream.from([...parts, { type: "finish" }]) }),
    });
    const received = await collectItems(stream);
    expect(joinFragments(received, (part) => part.text)).toBe(maskedText);
    expect(joinFragments(received, (part) => part.rawValue?.generation)).toBe(maskedText);
    expect(received.at(-1).type).toBe("finish");
  });
});

describe("parallel tool calls without an index", () => {
  const callArguments = ['{"city":"Paris"}', `{"note":"a } \\" ${secret}"}`, '{"city":"Rome"}'];
  const createCall = (id, text) => ({ id, type: "function", function: { name: "note", arguments: text } });
  const completeCalls = callArguments.map((text, index) => createCall(`call_${index}`, text));
  const maskedCalls = maskSecrets(completeCalls);

  async function streamCalls(callsByChunk) {
    const chunks = callsByChunk.map((tool_calls) => createChatChunk({ tool_calls }));
    const server = await startMockProvider(() =>
      createEventStream([...chunks, createChatChunk({}, { finish_reason: "tool_calls" })]),
    );
    const stream = await createOpenAiClient(server).chat.completions.create({ messages: [], stream: true });
    return (await collectItems(stream)).flatMap(({ choices }) => choices[0].delta.tool_calls ?? []);
  }

  /** Assembles calls as clients do: by `id`, and without one, into the last call. */
  function assembleArguments(calls) {
    const assembled = [];
    for (const { id, function: fields } of calls) {
      const call = id ? assembled.find((other) => other.id === id) : !fields.name && assembled.at(-1);
      if (call) call.text += fields.arguments;
      else assembled.push({ id, text: fields.arguments });
    }
    return assembled.map((call) => call.text);
  }

  test("complete calls are intact, in one chunk or in several", async () => {
    expect(await streamCalls([completeCalls])).toEqual(maskedCalls);
    expect(await streamCalls(completeCalls.map((call) => [call]))).toEqual(maskedCalls);
  });

  test("complete calls that all have index 0 are intact", async () => {
    const addIndex = (call) => ({ ...call, index: 0 });
    expect(await streamCalls([completeCalls.map(addIndex)])).toEqual(maskedCalls.map(addIndex));
  });

  test.each([true, false])("fragments continue the last call (with ids: %s)", async (hasIds) => {
    const texts = ["not JSON", ...callArguments];
    const calls = texts.flatMap((text, index) => [
      [createCall(hasIds ? `call_${index}` : undefined, "")],
      ...splitEvery(text, 4).map((fragment) => [{ function: { arguments: fragment } }]),
    ]);
    expect(assembleArguments(await streamCalls(calls))).toEqual(maskSecrets(texts));
  });

  test("fragments interleave by id", async () => {
    const texts = [callArguments[1], `unterminated ${secret}`];
    const calls = [0, 10, 20, 30].flatMap((offset) =>
      texts.map((text, index) => [
        { id: `call_${index}`, function: { arguments: text.slice(offset, offset + 10) } },
      ]),
    );
    expect(assembleArguments(await streamCalls(calls))).toEqual(maskSecrets(texts));
  });
});
