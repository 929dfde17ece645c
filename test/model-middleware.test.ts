import { inspect } from "node:util";
import { createOpenAI } from "@ai-sdk/openai";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { APICallError, generateText, jsonSchema, streamText, wrapLanguageModel } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { maskSecrets } from "spanward/mask";
import { maskingMiddleware } from "spanward/model";
import { expect, test } from "vitest";
import {
  createChatStream,
  createResponsesStream,
  generateSplits,
  SIGNATURE,
  startMockProvider,
} from "./fixtures/model-responses.ts";

const secret = createRandomText("middleware", 20);
const key = createStripeKey("middleware");
const middleware = maskingMiddleware({ secrets: [secret] });
const createMaskedModel = ({ url }, api = "chat") =>
  wrapLanguageModel({ model: createOpenAI({ apiKey: key, baseURL: url })[api]("gpt-5"), middleware });

const texts = {
  reasoning: `I saw ${secret}`,
  text: `Use ${key} or ${secret}`,
  arguments: `{"note":"a ${secret}"}`,
};
const masked = maskSecrets(texts);
const secretPattern = new RegExp(`${secret.slice(0, 8)}|${secret.slice(-8)}|${key.slice(-8)}|plainword`);
const properties = { note: { type: "string" }, password: { type: "string" } };
const tools = {
  note: { description: `Uses ${key}`, inputSchema: jsonSchema({ type: "object", properties }) },
};

test("generateText: prompt, tools, results and response are masked, and authentication is not", async () => {
  const server = await startMockProvider(() =>
    Response.json({
      choices: [{ index: 0, message: { role: "assistant", content: texts.text }, finish_reason: "stop" }],
    }),
  );
  const call = { toolCallId: "c", toolName: "note" };
  const result = await generateText({
    model: createMaskedModel(server),
    tools,
    headers: { "x-gateway-key": secret },
    instructions: `Pay with ${key}`,
    messages: [
      { role: "user", content: texts.text },
      { role: "assistant", content: [{ type: "tool-call", ...call, input: { note: secret } }] },
      {
        role: "tool",
        content: [
          {
            type: "tool-result",
            ...call,
            output: { type: "json", value: { id: key, password: "plainword", count: 9 } },
          },
        ],
      },
    ],
  });
  expect(server.received()).not.toMatch(secretPattern);
  expect(server.getLastBody().tools[0].function.parameters.properties).toEqual(properties);
  expect(JSON.parse(server.getLastBody().messages.at(-1).content).count).toBe(9);
  expect(server.requests[0].headers).toMatchObject({
    authorization: `Bearer ${key}`,
    "x-gateway-key": secret,
  });
  expect(result.text).toBe(masked.text);
  expect(JSON.stringify(result.response)).not.toMatch(secretPattern);
});

test.each([
  ["chat", createChatStream],
  ["responses", createResponsesStream],
])("streamText over %s, split at every offset", async (api, stream) => {
  const server = await startMockProvider();
  for (const fragments of generateSplits(texts)) {
    server.createResponse = () => stream(fragments);
    const result = streamText({
      model: createMaskedModel(server, api),
      tools,
      prompt: "Hello",
      includeRawChunks: true,
    });
    const parts = [];
    for await (const part of result.fullStream) parts.push(part);
    const input = parts.filter(({ type, id }) => type === "tool-input-delta" && id === "call_0");
    expect(parts.filter(({ type }) => type === "error")).toEqual([]);
    expect(parts.some(({ type }) => type === "raw")).toBe(true);
    expect(JSON.stringify(parts)).not.toMatch(secretPattern);
    expect(await result.text).toBe(masked.text);
    expect(input.map(({ delta }) => delta).join("")).toBe(masked.arguments);
    expect((await result.toolCalls)[0].input).toEqual(JSON.parse(masked.arguments));
    if (api === "responses") {
      expect(await result.reasoning).toMatchObject([
        { text: masked.reasoning, providerMetadata: { openai: { reasoningEncryptedContent: SIGNATURE } } },
      ]);
    }
  }
});

const finish = {
  type: "finish",
  finishReason: { unified: "stop" },
  usage: { inputTokens: {}, outputTokens: {} },
};

test("signed reasoning is masked for the user and is restored in the next request", async () => {
  const providerMetadata = { anthropic: { signature: SIGNATURE } };
  const parts = [
    { type: "reasoning-start", id: "0" },
    ...[...texts.reasoning].map((delta) => ({ type: "reasoning-delta", id: "0", delta })),
    { type: "reasoning-delta", id: "0", delta: "", providerMetadata },
    { type: "reasoning-end", id: "0" },
    finish,
  ];
  const inner = new MockLanguageModelV4({ doStream: async () => ({ stream: ReadableStream.from(parts) }) });
  const model = wrapLanguageModel({ model: inner, middleware });
  const first = streamText({ model, prompt: "Hello" });
  expect(await first.reasoningText).toBe(masked.reasoning);
  await streamText({
    model,
    messages: [...(await first.response).messages, { role: "user", content: "Go on" }],
  }).consumeStream();
  expect(inner.doStreamCalls[1].prompt[0].content).toMatchObject([
    { text: texts.reasoning, providerOptions: providerMetadata },
  ]);
});

test("a text file is masked, and an image is unchanged", async () => {
  const inner = new MockLanguageModelV4({ doGenerate: { ...finish, content: [], warnings: [] } });
  const image = Buffer.concat([Buffer.from([137, 80, 78, 71, 255, 32]), Buffer.from(secret)]);
  const content = [
    { type: "file", mediaType: "text/plain", data: Buffer.from(texts.text) },
    { type: "file", mediaType: "application/json", data: btoa(texts.arguments) },
    { type: "file", mediaType: "image/png", data: image },
  ];
  await generateText({
    model: wrapLanguageModel({ model: inner, middleware }),
    messages: [{ role: "user", content }],
  });
  const [text, json, png] = inner.doGenerateCalls[0].prompt[0].content.map(({ data }) => data.data);
  expect([Buffer.from(text).toString(), atob(json), Buffer.from(png)]).toEqual([
    masked.text,
    masked.arguments,
    image,
  ]);
});

test("a provider's error is masked, and is still retried", async () => {
  const server = await startMockProvider(() =>
    Response.json(
      { error: { message: `Slow down, ${key}` } },
      { status: 429, headers: { "retry-after-ms": "1" } },
    ),
  );
  const { lastError } = await generateText({
    model: createMaskedModel(server),
    prompt: "Hello",
    maxRetries: 1,
  }).catch((error) => error);
  expect(server.requests).toHaveLength(2);
  expect(APICallError.isInstance(lastError)).toBe(true);
  expect(inspect(lastError, { depth: 9 })).not.toMatch(secretPattern);
});

test("a stream's response headers, and an error that aborts it, are masked", async () => {
  const stream = new ReadableStream({
    pull: (controller) => controller.error(new RangeError(`Rejected ${key}`)),
  });
  const doStream = async () => ({
    stream,
    response: { headers: { "x-echo": key, "x-request-id": "req_1" } },
  });
  const result = await middleware.wrapStream({ doStream });
  expect(result.response.headers).toEqual({ "x-echo": maskSecrets(key), "x-request-id": "req_1" });
  await expect(result.stream.getReader().read()).rejects.toEqual(
    new RangeError(`Rejected ${maskSecrets(key)}`),
  );
});
