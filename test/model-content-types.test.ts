import { createStripeKey } from "@spanward/testing/secrets";
import OpenAI from "openai";
import { maskSecrets } from "spanward/mask";
import { maskingFetch } from "spanward/model";
import { describe, expect, test } from "vitest";
import { createEventStream, readEvents, splitEvery, startMockProvider } from "./fixtures/model-responses.ts";

const key = createStripeKey("content types");
const fetch = maskingFetch();
const binary = Buffer.concat([Buffer.from([0, 0, 0, 1, 255, 32]), Buffer.from(key)]);
const png = Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), binary]);

const startServer = (body, contentType) =>
  startMockProvider(
    () => new Response(body, { headers: contentType ? { "content-type": contentType } : {} }),
  );
const readBytes = async (response) => Buffer.from(await response.arrayBuffer());

describe("responses", () => {
  test.each(["application/x-protobuf", "application/grpc-web", "application/octet-stream", undefined])(
    "binary content of type %s is refused",
    async (contentType) => {
      const server = await startServer(binary, contentType);
      await expect(fetch(server.url)).rejects.toThrow(
        `binary response with content-type "${contentType ?? ""}"`,
      );
      expect(await readBytes(await maskingFetch({ responses: false })(server.url))).toEqual(binary);
    },
  );

  test("a stream with an unknown framing is refused", async () => {
    const server = await startServer(splitEvery(key, 9).join("\n#"), "application/x-token-stream");
    await expect(fetch(server.url)).rejects.toThrow("Cannot mask a streamed response");
  });

  test.each(["application/octet-stream", "application/x-token-stream"])(
    "server-sent events of type %s are masked across events",
    async (contentType) => {
      const events = splitEvery(key, 9).map((delta) => ({ type: "new.delta", delta }));
      const server = await startServer(await createEventStream(events).text(), contentType);
      const received = await readEvents(await fetch(server.url));
      expect(received.map(({ delta }) => delta).join("")).toBe(maskSecrets(key));
    },
  );

  test.each(["utf8", "utf16le", "latin1"])(
    "%s text of an unknown type is masked in its encoding",
    async (encoding) => {
      const server = await startServer(Buffer.from(`Café ${key} !`, encoding), "application/x-new");
      expect((await readBytes(await fetch(server.url))).toString(encoding)).toBe(
        maskSecrets(`Café ${key} !`),
      );
    },
  );

  test.each([
    ["audio/pcm", binary],
    ["video/mp4", binary],
    ["application/pdf", binary],
    ["application/zip", binary],
    ["application/octet-stream", png],
    ["application/sdp", Buffer.from(`a=ice-pwd:${key}`)],
  ])("media of type %s is unchanged", async (contentType, body) => {
    expect(await readBytes(await fetch((await startServer(body, contentType)).url))).toEqual(body);
  });

  test("binary downloads and speech are unchanged under any type", async () => {
    const server = await startServer(binary, "application/octet-stream");
    const client = new OpenAI({ apiKey: "mock", baseURL: server.url, fetch });
    expect(await readBytes(await client.files.content("f"))).toEqual(binary);
    expect(await readBytes(await client.audio.speech.create({ input: "Hello" }))).toEqual(binary);
  });

  test.each(["application/octet-stream", "application/jsonl"])(
    "only the records with a secret change in a download of type %s",
    async (contentType) => {
      const createFile = (text) =>
        `{ "seed": 12345678901234567890 }\r\n{"text":"${text}"}\r\n{"text": "Last"}`;
      const server = await startServer(createFile(key), contentType);
      expect(await (await fetch(`${server.url}/files/f/content`)).text()).toBe(createFile(maskSecrets(key)));
    },
  );

  test("a text download longer than `maxLength` is not lost", async () => {
    const text = `${"A line of text\n".repeat(200)}${key}\n`;
    const server = await startServer(text, "application/octet-stream");
    const response = await maskingFetch({ maxLength: 1000 })(`${server.url}/files/f/content`);
    expect(await response.text()).toBe(maskSecrets(text));
  });
});

describe("requests", () => {
  const post = (url, body, contentType) =>
    fetch(url, { method: "POST", body, headers: contentType ? { "content-type": contentType } : {} });

  test("an unknown binary body is refused before it is sent", async () => {
    const server = await startMockProvider();
    await expect(post(server.url, binary, "application/cbor")).rejects.toThrow(
      "Cannot mask a binary request",
    );
    expect(server.requests).toEqual([]);
  });

  test("text of an unknown type, form parameters and an encoded multipart form are masked", async () => {
    const server = await startMockProvider();
    const form = new FormData();
    form.append("prompt", key);
    form.append("image", new Blob([png]), "a.png");
    const encodedForm = new Response(form);
    await post(server.url, Buffer.from(key), "application/x-new");
    await post(server.url, new URLSearchParams({ prompt: key }));
    await post(server.url, encodedForm.body, encodedForm.headers.get("content-type"));

    const [text, parameters, multipart] = server.requests;
    const receivedForm = await new Response(multipart.body, { headers: multipart.headers }).formData();
    expect([
      text.body.toString(),
      new URLSearchParams(parameters.body.toString()).get("prompt"),
      receivedForm.get("prompt"),
    ]).toEqual(Array(3).fill(maskSecrets(key)));
    expect(await readBytes(receivedForm.get("image"))).toEqual(png);
  });

  test("media and uploads are unchanged", async () => {
    const server = await startMockProvider();
    await post(server.url, binary, "audio/wav");
    await post(server.url, png);
    await post(`${server.url}/upload/v1beta/files?upload_id=1`, binary, "application/octet-stream");
    expect(server.requests.map(({ body }) => body)).toEqual([binary, png, binary]);
  });
});
