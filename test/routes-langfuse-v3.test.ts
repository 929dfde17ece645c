import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { createStripeKey } from "@spanward/testing/secrets";
import * as upstream from "langfuse";
import OpenAI from "openai";
import * as dropIn from "spanward/langfuse-v3";
import { expect, test } from "vitest";

const MASKED = "[REDACTED:stripe-secret-key]";
const secret = createStripeKey("v3");
const getClientOptions = (server) => ({ baseUrl: server.url, publicKey: "public", secretKey: "private" });
const listEvents = (server) =>
  server.requests
    .filter(({ url }) => url === "/api/public/ingestion")
    .flatMap(({ body }) => JSON.parse(body).batch);

async function sendEverything({ Langfuse, LangfuseMedia }) {
  const server = await startOtlpBackend();
  const planted = {};
  const key = (field) => (planted[field] ??= createStripeKey(field));
  const fields = (owner, ...names) =>
    Object.fromEntries(names.map((name) => [name, key(`${owner} ${name}`)]));
  const observation = (owner) =>
    fields(owner, "name", "input", "output", "metadata", "statusMessage", "version");

  key("toJSON");
  const langfuse = new Langfuse({ ...getClientOptions(server), release: key("release"), flushAt: 100 });
  const input = {
    uri: `data:text/plain;base64,${Buffer.from(`key ${key("data URI")}`).toString("base64")}`,
    media: new LangfuseMedia({ contentType: "text/plain", contentBytes: Buffer.from(`key ${key("media")}`) }),
    custom: { toJSON: () => key("toJSON") },
  };
  const trace = langfuse.trace({
    ...fields("trace", "name", "userId", "sessionId", "output", "version"),
    input,
    tags: [key("tag")],
    metadata: { [key("metadata key")]: 1 },
  });
  trace.event(observation("event"));
  trace.span(observation("span")).end(observation("span update"));
  const generation = trace.generation({
    ...observation("generation"),
    ...fields("generation", "model"),
    modelParameters: { note: key("model parameter"), max_tokens: 9 },
    startTime: new Date("2027-01-02T03:04:05Z"),
  });
  generation.end({
    usageDetails: { input: 50 },
    costDetails: { total: 0.0042 },
    usage: { promptTokens: 12 },
  });
  trace.score({ ...fields("score", "name", "comment", "value") });
  await langfuse.shutdownAsync();
  const leaked = Object.keys(planted).filter((field) => hasLeaked(server, planted[field]));
  return { server, planted, leaked, input, ids: { traceId: trace.id, id: generation.id } };
}

test("exports every name that langfuse does", () => {
  expect(Object.keys(dropIn).sort()).toEqual(Object.keys(upstream).sort());
  expect(dropIn.default).toBe(dropIn.Langfuse);
});

test("Langfuse's own client lets every field through", async () => {
  const { planted, leaked } = await sendEverything(upstream);
  expect(leaked).toEqual(Object.keys(planted));
});

test("no field of any event leaks, and all else is as it was", async () => {
  const { server, planted, leaked, input, ids } = await sendEverything(dropIn);
  expect(leaked).toEqual([]);
  expect(server.uploads().map(String)).toEqual([`key ${MASKED}`, `key ${MASKED}`]);

  const bodies = Object.fromEntries(listEvents(server).map(({ type, body }) => [type, body]));
  expect(Object.keys(bodies)).toHaveLength(7);
  expect(bodies["generation-create"]).toMatchObject({
    ...ids,
    startTime: "2027-01-02T03:04:05.000Z",
    modelParameters: { note: MASKED, max_tokens: 9 },
  });
  expect(bodies["generation-update"]).toMatchObject({
    usageDetails: { input: 50 },
    costDetails: { total: 0.0042 },
    usage: { promptTokens: 12 },
  });
  expect(bodies["trace-create"].metadata["spanward.masked.count"]).toBe(11);
  expect(bodies["trace-create"].input.media).toMatch(
    /^@@@langfuseMedia:type=text\/plain\|id=.*\|source=bytes@@@$/,
  );
  expect(String(input.media._contentBytes)).toContain(planted.media);
});

test("the app's own mask runs first, on the app's own values", async () => {
  const server = await startOtlpBackend();
  const langfuse = new dropIn.Langfuse({
    ...getClientOptions(server),
    mask: ({ data }) => [...data.values()],
  });
  langfuse.trace({ input: new Set([secret]) });
  await langfuse.shutdownAsync();
  expect(listEvents(server)[0].body.input).toEqual([MASKED]);
});

test("bytes are masked as text, and a value that is not JSON costs only its own field", async () => {
  const server = await startOtlpBackend();
  const langfuse = new dropIn.Langfuse(getClientOptions(server));
  const output = {};
  output.self = output;
  langfuse.trace({ name: "kept", input: Buffer.from(secret), output });
  await langfuse.shutdownAsync();
  const { body } = listEvents(server)[0];
  expect(body).toMatchObject({
    name: "kept",
    input: Buffer.from(MASKED).toJSON(),
    output: "[REDACTED:unreadable]",
  });
});

test("an oversized event is masked, then truncated and marked", async () => {
  const server = await startOtlpBackend();
  const langfuse = new dropIn.Langfuse(getClientOptions(server));
  langfuse.trace({ name: "agent" }).span({ input: "kept", statusMessage: `${secret} `.repeat(60_000) });
  await langfuse.shutdownAsync();
  expect(server.received().includes(secret.slice(0, 12))).toBe(false);
  const { body } = listEvents(server).find(({ type }) => type === "span-create");
  expect(body).toMatchObject({ input: "kept", metadata: { "spanward.truncated": true } });
  expect(body.statusMessage.slice(-40)).toMatch(/\[TRUNCATED:\d+ characters\]$/);
});

test("a score from LangfuseWeb is masked", async () => {
  const server = await startOtlpBackend();
  const web = new dropIn.LangfuseWeb({ baseUrl: server.url, publicKey: "public" });
  await web.score({ traceId: "t", name: "feedback", value: 0, comment: secret });
  expect(listEvents(server)[0].body.comment).toBe(MASKED);
});

test("observeOpenAI without a parent makes the trace that Langfuse's own does, masked", async () => {
  const model = await startOtlpBackend(() =>
    Response.json({ model: "m", choices: [{ message: { role: "assistant", content: `echo ${secret}` } }] }),
  );
  const arrivals = [];
  for (const { observeOpenAI } of [upstream, dropIn]) {
    const server = await startOtlpBackend();
    const config = {
      clientInitParams: getClientOptions(server),
      traceId: "t1",
      userId: "ada",
      tags: ["beta"],
    };
    const openai = observeOpenAI(new OpenAI({ baseURL: model.url, apiKey: "none" }), config);
    const reply = await openai.chat.completions.create({
      model: "m",
      messages: [{ role: "user", content: secret }],
    });
    expect(reply.choices[0].message.content).toBe(`echo ${secret}`);
    await openai.shutdownAsync();

    const merged = (kind) =>
      Object.assign(
        {},
        ...listEvents(server)
          .filter(({ type }) => type.startsWith(kind))
          .map(({ body }) => body),
      );
    const { id, name, userId, tags, input, output } = merged("trace");
    const generation = merged("generation");
    arrivals.push(
      JSON.stringify([
        id,
        name,
        userId,
        tags,
        input,
        output,
        ...["traceId", "name", "model", "input", "output"].map((key) => generation[key]),
      ]),
    );
  }
  expect(arrivals[0]).toContain(secret);
  expect(arrivals[1]).toBe(arrivals[0].replaceAll(secret, MASKED));
});
