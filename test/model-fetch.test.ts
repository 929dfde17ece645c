import Anthropic from "@anthropic-ai/sdk";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import OpenAI, { toFile } from "openai";
import { maskSecrets } from "spanward/mask";
import { maskingFetch } from "spanward/model";
import { describe, expect, test } from "vitest";
import {
  createAnthropicStream,
  createChatChunk,
  createChatStream,
  createEventStream,
  createResponsesStream,
  generateSplits,
  SIGNATURE,
  startMockProvider,
} from "./fixtures/model-responses.ts";

const secret = createRandomText("model", 20);
const key = createStripeKey("model");
const apiKey = createRandomText("the client's own key", 40);
const fetch = maskingFetch({ secrets: [secret] });
const createOpenAiClient = ({ url }, options) =>
  new OpenAI({ apiKey, baseURL: url, fetch, maxRetries: 0, ...options });
const createAnthropicClient = ({ url }) => new Anthropic({ apiKey, baseURL: url, fetch, maxRetries: 0 });

const texts = {
  reasoning: `I saw ${secret}`,
  text: `Café ${key} and ${secret}.`,
  arguments: `{"note":"a ${secret}"}`,
};
const masked = maskSecrets(texts);
const baseRequest = { model: "mock", max_tokens: 9, messages: [{ role: "user", content: "Hello" }] };
const hasSecret = (value) =>
  new RegExp(`${secret.slice(0, 8)}|${secret.slice(-8)}|${key.slice(-8)}`).test(JSON.stringify(value));
const joinFragments = (events, getFragment) => events.map((event) => getFragment(event) ?? "").join("");

describe("requests", () => {
  test("chat completions: every role is masked, and nothing else changes", async () => {
    const server = await startMockProvider();
    const parameters = {
      type: "object",
      properties: { password: { type: "string", description: "A new one" } },
    };
    const createRequest = (transformText) => ({
      model: "mock",
      max_tokens: 9,
      tools: [
        {
          type: "function",
          function: { name: "note", description: transformText(`Uses ${key}`), parameters },
        },
      ],
      messages: [
        { role: "system", content: transformText(`Pay with ${key}`) },
        { role: "user", content: [{ type: "text", text: transformText(`Mine is ${apiKey} or ${secret}`) }] },
        {
          role: "assistant",
          tool_calls: [
            {
              id: "c",
              type: "function",
              function: { name: "note", arguments: transformText(texts.arguments) },
            },
          ],
        },
        { role: "tool", tool_call_id: "c", content: transformText('{"id":"pi_1","password":"plainword"}') },
      ],
    });
    const body = createRequest((text) => text);
    await createOpenAiClient(server).chat.completions.create(body);
    expect(server.getLastBody()).toEqual(createRequest(maskSecrets));
    expect(server.received()).not.toMatch(new RegExp(`${key}|${apiKey}|${secret}|plainword`));
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${apiKey}`);
    expect(body).toEqual(createRequest((text) => text));
  });

  test("a tool's data is masked in other providers' shapes, and in any kind of body", async () => {
    const server = await startMockProvider();
    const data = { api_key: "plainword", user_id: secret };
    const json = JSON.stringify([
      { functionResponse: { response: data } },
      { functionCall: { args: data } },
      { toolUse: { input: data } },
      { toolResult: { content: [{ json: data }] } },
      { function: { arguments: data } },
    ]);
    const blob = new Blob([json], { type: "application/json" });
    for (const body of [json, blob, await blob.arrayBuffer()]) {
      await fetch(server.url, { method: "POST", body });
      expect(server.getLastBody()[0].functionResponse.response.api_key).toContain("REDACTED");
    }
    expect(server.received()).not.toMatch(new RegExp(`${secret}|plainword`));
    expect(server.requests[1].headers["content-type"]).toBe("application/json");
  });

  test.each([
    ["text/plain", "utf16le"],
    ["text/csv", "latin1"],
    ["application/octet-stream", "utf8"],
  ])("an inline %s file in %s is masked, and keeps its encoding", async (type, encoding) => {
    const server = await startMockProvider();
    const createFilePart = (key) => ({
      file_data: `data:${type};base64,${Buffer.from(`Café ${key} !`, encoding).toString("base64")}`,
    });
    await fetch(server.url, { method: "POST", body: JSON.stringify(createFilePart(key)) });
    expect(server.getLastBody()).toEqual(createFilePart(maskSecrets(key)));
  });

  test("Responses: what the provider needs is unchanged", async () => {
    const server = await startMockProvider(() => Response.json({ output: [] }));
    const preservedItems = [
      { type: "reasoning", id: "rs_1", summary: [], encrypted_content: `gAAAA-${key}` },
      {
        role: "user",
        content: [{ type: "input_image", image_url: `https://example.com/a.png?sig=${secret}` }],
      },
      { role: "user", content: [{ type: "input_image", image_url: `data:image/png;base64,${secret}` }] },
    ];
    const tools = [
      { type: "mcp", server_label: "pay", authorization: key, headers: { "x-api-key": secret } },
    ];
    const createFilePart = (text) => ({
      role: "user",
      content: [
        { type: "input_file", file_data: `data:text/plain;base64,${Buffer.from(text).toString("base64")}` },
      ],
    });
    const createCallOutput = (text) => ({ type: "function_call_output", call_id: "c", output: text });
    await createOpenAiClient(server).responses.create({
      instructions: texts.text,
      tools,
      input: [...preservedItems, createFilePart(texts.text), createCallOutput(texts.text)],
    });
    expect(server.getLastBody()).toEqual({
      instructions: masked.text,
      tools,
      input: [...preservedItems, createFilePart(masked.text), createCallOutput(masked.text)],
    });
  });

  test("Anthropic: a tool's input is data, whatever its fields are called", async () => {
    const server = await startMockProvider();
    const redacted = { type: "redacted_thinking", data: secret };
    const image = { type: "image", source: { type: "base64", media_type: "image/png", data: secret } };
    await createAnthropicClient(server).messages.create({
      ...baseRequest,
      system: [{ type: "text", text: key }],
      messages: [
        {
          role: "user",
          content: [
            image,
            { type: "document", source: { type: "text", media_type: "text/plain", data: key } },
          ],
        },
        {
          role: "assistant",
          content: [
            redacted,
            {
              type: "tool_use",
              id: "t",
              name: "n",
              input: { id: key, signature: secret, password: "plainword" },
            },
          ],
        },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: "t", content: [{ type: "text", text: secret }] }],
        },
      ],
    });
    const { messages, system } = server.getLastBody();
    expect([messages[0].content.shift(), messages[1].content.shift()]).toEqual([image, redacted]);
    expect(hasSecret([system, messages])).toBe(false);
    expect(server.received()).not.toContain("plainword");
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${apiKey}`);
  });

  test("a body with no secret is sent byte for byte", async () => {
    const server = await startMockProvider();
    const body = '{ "seed": 12345678901234567890, "input": "caf\\u00e9" }';
    await fetch(server.url, { method: "POST", body });
    expect(server.received()).toBe(body);
  });

  test("a Request, bytes and a stale length are masked too", async () => {
    const server = await startMockProvider();
    const body = JSON.stringify({ input: texts.text });
    const headers = { "content-type": "application/json", "content-length": `${Buffer.byteLength(body)}` };
    await fetch(new Request(server.url, { method: "POST", headers, body }));
    await fetch(new URL(server.url), { method: "POST", body: Buffer.from(body) });
    expect(server.requests.map(({ body }) => JSON.parse(body).input)).toEqual([masked.text, masked.text]);
    await expect(
      fetch(server.url, {
        method: "POST",
        headers: { ...headers, "content-encoding": "gzip" },
        body: Buffer.from(body),
      }),
    ).rejects.toThrow("compressed");
  });

  test("a form's text is masked and its file is unchanged", async () => {
    const server = await startMockProvider();
    const bytes = Buffer.from([0, 255, 254, 1]);
    await createOpenAiClient(server).audio.transcriptions.create({
      model: "mock",
      prompt: key,
      file: await toFile(bytes, "a.wav"),
    });
    expect(server.received()).toContain("[REDACTED");
    expect(server.received()).not.toContain(key);
    expect(server.requests[0].body.includes(bytes)).toBe(true);
  });

  test.each([
    ["a file", (text) => toFile(Buffer.from(text), "batch.jsonl")],
    ["a stream", (text) => new Response(text)],
  ])("a batch that is uploaded as %s is masked", async (_kind, createFile) => {
    const server = await startMockProvider();
    const createBatch = (content) =>
      ["first", "second"]
        .map((custom_id) => `${JSON.stringify({ custom_id, body: { input: content } })}\n`)
        .join("");
    await createOpenAiClient(server).files.create({
      purpose: "batch",
      file: await createFile(createBatch(key)),
    });
    const { body, headers } = server.requests[0];
    const form = await new Response(body, { headers }).formData();
    expect(form.get("purpose")).toBe("batch");
    expect(await form.get("file").text()).toBe(createBatch("[REDACTED:stripe-secret-key]"));
  });

  test("a part of a resumable upload is refused if it contains a secret, and is otherwise unchanged", async () => {
    const server = await startMockProvider();
    const uploadPart = async (text) =>
      createOpenAiClient(server).uploads.parts.create("upload_1", {
        data: await toFile(Buffer.from(text), "part"),
      });
    await expect(uploadPart(key)).rejects.toMatchObject({
      cause: { message: expect.stringContaining("declared") },
    });
    const init = { method: "POST", body: new Blob([key]), headers: { "x-goog-upload-offset": "0" } };
    await expect(fetch(`${server.url}/upload/v1beta/files`, init)).rejects.toThrow("declared");
    expect(server.requests).toEqual([]);
    await uploadPart("ordinary text");
    expect(server.received()).toContain("ordinary text");
  });

  test("a local server's dummy key stays ordinary text", async () => {
    const server = await startMockProvider();
    await createOpenAiClient(server, { apiKey: "lm-studio" }).embeddings.create({
      input: "Start lm-studio",
      encoding_format: "float",
    });
    expect(server.getLastBody().input).toBe("Start lm-studio");
  });

  test("a token exchange is unchanged", async () => {
    const server = await startMockProvider(() => Response.json({ access_token: secret }));
    const response = await fetch(`${server.url}/v1/oauth/token`, {
      method: "POST",
      body: `{"assertion":"${secret}"}`,
    });
    expect([server.getLastBody().assertion, (await response.json()).access_token]).toEqual([secret, secret]);
  });
});

describe("responses", () => {
  test("chat completions, split at every offset", async () => {
    const server = await startMockProvider();
    const tools = [{ type: "function", function: { name: "note", strict: true, parameters: {} } }];
    for (const fragments of generateSplits(texts)) {
      server.createResponse = () => createChatStream(fragments);
      const chunks = [];
      const done = [];
      const completion = await createOpenAiClient(server)
        .chat.completions.stream({ ...baseRequest, tools })
        .on("chunk", (chunk) => chunks.push(structuredClone(chunk)))
        .on("content.done", ({ content }) => done.push(content))
        .on("tool_calls.function.arguments.done", (call) => done.push(call.arguments))
        .finalChatCompletion();
      expect(done).toEqual([masked.text, masked.arguments, masked.arguments]);
      expect(completion.choices[0].message.content).toBe(masked.text);
      expect(joinFragments(chunks, ({ choices }) => choices[0].delta.reasoning_content)).toBe(
        masked.reasoning,
      );
    }
  });

  test("Responses, split at every offset", async () => {
    const server = await startMockProvider();
    for (const fragments of generateSplits(texts)) {
      server.createResponse = () => createResponsesStream(fragments);
      const events = [];
      const stream = createOpenAiClient(server).responses.stream({ model: "mock", input: "Hello" });
      const { output } = await stream.on("event", (event) => events.push(event)).finalResponse();
      const joinDeltas = (name) =>
        joinFragments(events, ({ type, delta }) => (type === `response.${name}.delta` ? delta : ""));
      expect(["reasoning_summary_text", "output_text", "function_call_arguments"].map(joinDeltas)).toEqual(
        Object.values(masked),
      );
      expect(hasSecret(events)).toBe(false);
      expect(events.flatMap(({ logprobs = [] }) => logprobs)).toEqual([]);
      expect(output[0].encrypted_content).toBe(SIGNATURE);
    }
  });

  test("Anthropic, split at every offset; signed thinking is restored in the next request", async () => {
    const server = await startMockProvider();
    for (const fragments of generateSplits(texts)) {
      server.createResponse = () => createAnthropicStream(fragments);
      const { content } = await createAnthropicClient(server).messages.stream(baseRequest).finalMessage();
      expect(content).toMatchObject([
        { thinking: masked.reasoning, signature: SIGNATURE },
        { text: masked.text },
        { input: JSON.parse(masked.arguments) },
      ]);
      server.createResponse = undefined;
      await createAnthropicClient(server).messages.create({
        ...baseRequest,
        messages: [{ role: "assistant", content }],
      });
      expect(server.getLastBody().messages[0].content[0]).toEqual({
        type: "thinking",
        thinking: texts.reasoning,
        signature: SIGNATURE,
      });
    }
  });

  test("a non-streamed response is masked, and its thinking is restored in the next request", async () => {
    const thinking = { type: "thinking", thinking: `Use ${key}`, signature: "whole" };
    const server = await startMockProvider(() =>
      Response.json(
        { content: [thinking, { type: "text", text: texts.text }] },
        { headers: { "request-id": "req_1" } },
      ),
    );
    const { data, request_id, response } = await createAnthropicClient(server)
      .messages.create(baseRequest)
      .withResponse();
    expect(hasSecret(data)).toBe(false);
    expect([request_id, response.url]).toEqual(["req_1", `${server.url}/v1/messages`]);
    await createAnthropicClient(server).messages.create({
      ...baseRequest,
      messages: [{ role: "assistant", content: data.content }],
    });
    expect(server.getLastBody().messages[0].content).toEqual([thinking, { type: "text", text: masked.text }]);
  });

  test("interleaved choices and tool calls keep their own texts, with no finish", async () => {
    const createCallChunk = (index, fragment) =>
      createChatChunk({ tool_calls: [{ index, function: { arguments: fragment } }] });
    const events = [texts.arguments.slice(0, 20), texts.arguments.slice(20)].flatMap((fragment) => [
      createChatChunk({ content: fragment }),
      createChatChunk({ content: fragment }, { index: 1 }),
      createCallChunk(0, fragment),
      createCallChunk(1, fragment),
    ]);
    const server = await startMockProvider(() => createEventStream(events, { trailer: "data: [DONE]\n\n" }));
    const textsByChannel = {};
    for await (const {
      choices: [{ index, delta }],
    } of await createOpenAiClient(server).chat.completions.create({ ...baseRequest, stream: true })) {
      const name = `${index} ${delta.tool_calls?.[0].index}`;
      textsByChannel[name] =
        (textsByChannel[name] ?? "") + (delta.content ?? delta.tool_calls[0].function.arguments);
    }
    expect(Object.values(textsByChannel)).toEqual(Array(4).fill(masked.arguments));
  });

  test.each([
    [[..."All is well."], 12],
    [[...texts.text], 0],
  ])("log probabilities arrive unless their tokens contain a secret (%#)", async (tokens, count) => {
    const events = tokens.map((token) =>
      createChatChunk(
        { role: "assistant", content: token },
        { logprobs: { content: [{ token, logprob: 0 }], refusal: null } },
      ),
    );
    const server = await startMockProvider(() =>
      createEventStream([...events, createChatChunk({}, { finish_reason: "stop" })]),
    );
    const { choices } = await createOpenAiClient(server)
      .chat.completions.stream(baseRequest)
      .finalChatCompletion();
    expect(choices[0].logprobs?.content ?? []).toHaveLength(count);
  });

  test.each(["\n", "\r\n", "\r"])("bytes may arrive one at a time, with %j", async (newline) => {
    const bytes = Buffer.from(
      await createEventStream(
        [...texts.text].map((content) => createChatChunk({ content })),
        { newline, trailer: ": keep-alive\n\n" },
      ).arrayBuffer(),
    );
    const body = ReadableStream.from([...bytes].map((byte) => Uint8Array.of(byte)));
    const byteByByteFetch = maskingFetch({
      fetch: async () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
    });
    const chunks = [];
    for await (const chunk of await createOpenAiClient(await startMockProvider(), {
      fetch: byteByByteFetch,
    }).chat.completions.create({
      ...baseRequest,
      stream: true,
    }))
      chunks.push(chunk);
    expect(joinFragments(chunks, ({ choices }) => choices[0].delta.content)).toBe(masked.text);
  });

  test("a stream sent as plain text is still masked as a stream", async () => {
    const body = await createEventStream(
      [...texts.text].map((content) => createChatChunk({ content })),
    ).text();
    const chunks = [];
    for await (const chunk of await createOpenAiClient(
      await startMockProvider(() => new Response(body)),
    ).chat.completions.create({
      ...baseRequest,
      stream: true,
    }))
      chunks.push(chunk);
    expect(joinFragments(chunks, ({ choices }) => choices[0].delta.content)).toBe(masked.text);
  });

  test("text is released before the stream ends, and a reader that stops cancels the request", async () => {
    const first = Buffer.from(
      await createEventStream([createChatChunk({ content: "One line.\nAnd then some more" })]).arrayBuffer(),
    );
    let cancel;
    const cancelled = new Promise((resolve) => (cancel = resolve));
    const body = new ReadableStream({ start: (controller) => controller.enqueue(first), cancel });
    const unterminatedFetch = maskingFetch({
      fetch: async () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
    });
    for await (const chunk of await createOpenAiClient(await startMockProvider(), {
      fetch: unterminatedFetch,
    }).chat.completions.create({
      ...baseRequest,
      stream: true,
    })) {
      expect(chunk.choices[0].delta.content).toContain("One line.");
      break;
    }
    await cancelled;
  });

  test("an error keeps its class and the key that it echoes is masked", async () => {
    const error = { message: `Incorrect API key: ${apiKey}`, headers: { authorization: `Bearer ${apiKey}` } };
    const server = await startMockProvider(() => Response.json({ error }, { status: 401 }));
    const thrown = await createOpenAiClient(server)
      .chat.completions.create(baseRequest)
      .catch((error) => error);
    expect(thrown).toBeInstanceOf(OpenAI.AuthenticationError);
    expect(JSON.stringify([thrown.message, thrown.error])).not.toContain(apiKey);
  });

  test("audio, and every response under `responses: false`, is unchanged", async () => {
    const server = await startMockProvider(
      () => new Response(secret, { headers: { "content-type": "audio/mpeg" } }),
    );
    expect(await (await fetch(server.url)).text()).toBe(secret);
    server.createResponse = () => Response.json({ text: secret });
    const response = await maskingFetch({ responses: false })(server.url, {
      method: "POST",
      body: `{"input":"${secret}"}`,
    });
    expect([await response.json(), hasSecret(server.received())]).toEqual([{ text: secret }, false]);
  });
});
