import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import {
  BedrockRuntimeClient,
  ConverseCommand,
  ConverseStreamCommand,
  InvokeModelWithResponseStreamCommand,
} from "@aws-sdk/client-bedrock-runtime";
import { EventStreamCodec } from "@smithy/eventstream-codec";
import { FetchHttpHandler } from "@smithy/fetch-http-handler";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { streamText, wrapLanguageModel } from "ai";
import { AwsClient, AwsV4Signer } from "aws4fetch";
import { maskSecrets } from "spanward/mask";
import { maskingFetch, maskingMiddleware } from "spanward/model";
import { describe, expect, test } from "vitest";
import {
  collectItems,
  createAnthropicStream,
  readEvents,
  SIGNATURE,
  splitEvery,
  startMockProvider,
} from "./fixtures/model-responses.ts";

const secret = createRandomText("bedrock", 20);
const key = createStripeKey("bedrock");
const region = "us-east-1";
const credentials = { accessKeyId: "mock", secretAccessKey: createRandomText("bedrock access key", 40) };
const fetch = maskingFetch({ secrets: [secret] });
const texts = { reasoning: `I saw ${secret}`, text: `Café ${key} end`, arguments: `{"note":"a ${secret}"}` };
const maskedTexts = maskSecrets(texts);
const fragments = Object.fromEntries(
  Object.entries(texts).map(([name, text]) => [name, splitEvery(text, 5)]),
);

const codec = new EventStreamCodec((bytes) => Buffer.from(bytes).toString(), Buffer.from);
function encodeMessage(name, payload, messageType = "event") {
  const headers = {
    ":message-type": messageType,
    [`:${messageType}-type`]: name,
    ":content-type": "application/json",
  };
  return codec.encode({
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name, { type: "string", value }]),
    ),
    body: Buffer.from(JSON.stringify(payload)),
  });
}
const encodeChunk = (event) =>
  encodeMessage("chunk", { bytes: Buffer.from(JSON.stringify(event)).toString("base64"), p: "abcdef" });
const createAwsResponse = (chunks) =>
  new Response(ReadableStream.from(chunks), {
    headers: { "content-type": "application/vnd.amazon.eventstream" },
  });

const encodeBlock = (contentBlockIndex, deltas) => [
  ...deltas.map((delta) => encodeMessage("contentBlockDelta", { contentBlockIndex, delta, p: "abc" })),
  encodeMessage("contentBlockStop", { contentBlockIndex }),
];
const converseMessages = [
  encodeMessage("messageStart", { role: "assistant" }),
  ...encodeBlock(0, [
    ...fragments.reasoning.map((text) => ({ reasoningContent: { text } })),
    { reasoningContent: { signature: SIGNATURE } },
  ]),
  ...encodeBlock(
    1,
    fragments.text.map((text) => ({ text })),
  ),
  encodeMessage("contentBlockStart", {
    contentBlockIndex: 2,
    start: { toolUse: { toolUseId: "t", name: "note" } },
  }),
  ...encodeBlock(
    2,
    fragments.arguments.map((input) => ({ toolUse: { input } })),
  ),
  encodeMessage("messageStop", { stopReason: "tool_use" }),
  encodeMessage("metadata", { usage: { inputTokens: 1, outputTokens: 2, totalTokens: 3 } }),
];

const createAwsClient = ({ url }, customFetch = fetch) =>
  new BedrockRuntimeClient({
    region,
    credentials,
    endpoint: url,
    maxAttempts: 1,
    defaultsMode: "standard",
    requestHandler: new FetchHttpHandler({ customFetch }),
  });
const createInput = (text) => ({ modelId: "mock", messages: [{ role: "user", content: [{ text }] }] });

describe("event streams", () => {
  test("ConverseStream is masked, and its signed reasoning is restored in the next request", async () => {
    const server = await startMockProvider(() => createAwsResponse(converseMessages));
    const { stream } = await createAwsClient(server).send(new ConverseStreamCommand(createInput("Hello")));
    const events = await collectItems(stream);
    const joinDeltas = (getFragment) =>
      events.map(({ contentBlockDelta }) => getFragment(contentBlockDelta?.delta ?? {}) ?? "").join("");
    expect({
      reasoning: joinDeltas((delta) => delta.reasoningContent?.text),
      text: joinDeltas((delta) => delta.text),
      arguments: joinDeltas((delta) => delta.toolUse?.input),
    }).toEqual(maskedTexts);
    expect(events.at(-1).metadata.usage.totalTokens).toBe(3);

    const createBody = (text) => ({
      messages: [{ content: [{ reasoningContent: { reasoningText: { text, signature: SIGNATURE } } }] }],
    });
    server.createResponse = undefined;
    await fetch(server.url, { method: "POST", body: JSON.stringify(createBody(maskedTexts.reasoning)) });
    expect(server.getLastBody()).toEqual(createBody(texts.reasoning));
  });

  test("Anthropic's Bedrock client", async () => {
    const events = await readEvents(createAnthropicStream(fragments));
    const server = await startMockProvider(() => createAwsResponse(events.map(encodeChunk)));
    const client = new AnthropicBedrock({ apiKey: "mock", baseURL: server.url, fetch, maxRetries: 0 });
    const { content } = await client.messages
      .stream({ model: "mock", max_tokens: 9, messages: [] })
      .finalMessage();
    expect(content).toMatchObject([
      { thinking: maskedTexts.reasoning, signature: SIGNATURE },
      { text: maskedTexts.text },
      { input: JSON.parse(maskedTexts.arguments) },
    ]);
  });

  test("a model's own unknown format, followed by an exception", async () => {
    const server = await startMockProvider(() =>
      createAwsResponse([
        ...fragments.text.map((generation) => encodeChunk({ generation, stop_reason: null })),
        encodeMessage("validationException", { message: `Invalid ${key}` }, "exception"),
      ]),
    );
    const command = new InvokeModelWithResponseStreamCommand({ modelId: "mock", body: "{}" });
    const { body } = await createAwsClient(server).send(command);
    let text = "";
    const readBody = async () => {
      for await (const { chunk } of body) text += JSON.parse(Buffer.from(chunk.bytes)).generation;
    };
    await expect(readBody()).rejects.toMatchObject({
      name: "ValidationException",
      message: maskSecrets(`Invalid ${key}`),
    });
    expect(text).toBe(maskedTexts.text);
  });

  const maskChunks = async (chunks) => {
    const response = await maskingFetch({ fetch: async () => createAwsResponse(chunks) })("http://127.0.0.1");
    return Buffer.from(await response.arrayBuffer());
  };

  test("the result does not depend on chunk boundaries", async () => {
    const bytes = Buffer.concat(converseMessages);
    expect(await maskChunks([...bytes].map((byte) => Uint8Array.of(byte)))).toEqual(
      await maskChunks([bytes]),
    );
  });

  test("a corrupt, truncated or oversized message fails the stream", async () => {
    const [message] = converseMessages;
    await expect(maskChunks([message.with(-6, 0)])).rejects.toThrow("checksum");
    await expect(maskChunks([message.subarray(0, 20)])).rejects.toThrow("ends 20 bytes into a message");
    await expect(maskChunks([message.with(0, 255)])).rejects.toThrow("more than 33554432 bytes");
    await expect(maskChunks([new Uint8Array(16)])).rejects.toThrow("too short");
  });
});

describe("Signature Version 4", () => {
  /** Signs the received request again, and compares the signatures. */
  async function expectValidSignature(server) {
    const { method, url, headers, body } = server.requests.at(-1);
    const signedNames = /SignedHeaders=([^,]+)/.exec(headers.authorization)[1].split(";");
    const signer = new AwsV4Signer({
      ...credentials,
      region,
      service: "bedrock",
      method,
      url: server.url + url,
      body,
      headers: signedNames.filter((name) => name !== "host").map((name) => [name, headers[name]]),
      datetime: headers["x-amz-date"],
      allHeaders: true,
    });
    expect(headers.authorization).toBe(await signer.authHeader());
  }

  test("a request without a secret keeps its signature", async () => {
    const server = await startMockProvider();
    await createAwsClient(server).send(new ConverseCommand(createInput("Hello")));
    await expectValidSignature(server);
  });

  test("a request with a secret is refused before it is sent", async () => {
    const server = await startMockProvider();
    const result = createAwsClient(server).send(new ConverseCommand(createInput(key)));
    await expect(result).rejects.toThrow("Pass `signRequest`");
    expect(server.requests).toEqual([]);
  });

  test("`signRequest` signs the masked request", async () => {
    const server = await startMockProvider();
    const signer = new AwsClient({ ...credentials, region, service: "bedrock" });
    const signingFetch = maskingFetch({ signRequest: (request) => signer.sign(request) });
    await createAwsClient(server, signingFetch).send(new ConverseCommand(createInput(key)));
    expect(server.getLastBody().messages).toEqual(createInput(maskSecrets(key)).messages);
    await expectValidSignature(server);
  });

  test("the middleware masks before the AI SDK signs", async () => {
    const server = await startMockProvider(() => createAwsResponse(converseMessages));
    const bedrock = createAmazonBedrock({ ...credentials, region, baseURL: server.url });
    const model = wrapLanguageModel({ model: bedrock("mock"), middleware: maskingMiddleware() });
    const result = streamText({ model, prompt: key, includeRawChunks: true });
    const parts = await collectItems(result.fullStream);
    const rawTexts = parts.map(({ rawValue }) => rawValue?.contentBlockDelta?.delta.text ?? "");
    expect([await result.text, rawTexts.join("")]).toEqual([maskedTexts.text, maskedTexts.text]);
    expect(server.received()).not.toContain(key);
    await expectValidSignature(server);
  });
});
