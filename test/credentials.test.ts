import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as turn } from "node:timers/promises";
import { inspect } from "node:util";
import { trace } from "@opentelemetry/api";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { createTempDirectory } from "@spanward/testing/directories";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createRandomText } from "@spanward/testing/secrets";
import { generateText, isStepCount, jsonSchema } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createGate, envCredentials, GateDeniedError, maskSecrets, withScope } from "spanward";
import { guardTools } from "spanward/ai";
import { dopplerCredentials } from "spanward/credentials";
import Stripe from "stripe";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";

// This exporter has no masking processor, so the gate's own spans must contain no secret.
const spans = new InMemorySpanExporter();
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] }));

// These keys match no vendor rule, so they are masked only if they are registered as secrets.
const keys = { acme: createRandomText("acme", 20), "acme-corp": createRandomText("acme-corp", 20) };
const env = {
  ACME_STRIPE_KEY: keys.acme,
  ACME_CORP_STRIPE_KEY: keys["acme-corp"],
  STRIPE_KEY: createRandomText("shared", 20),
};
const clientSecret = ["pi", createRandomText("intent"), "secret", createRandomText("client secret", 25)].join(
  "_",
);
const runAsAcme = (call) => withScope({ tenant: "acme" }, call);
const inspectDeeply = (value) =>
  inspect(value, { depth: 12, showHidden: true, getters: true, maxStringLength: null });

async function setUp({ action = {}, limits, credentials = envCredentials({ env }) } = {}) {
  const journal = createTempDirectory();
  const valid_until = "2099-01-01T00:00:00Z";
  const gate = await createGate({
    passport: { agent: "payments", version: "1", purpose: "Charges customers", risk: "high", valid_until },
    mandate: {
      id: "payments",
      agent: "payments",
      valid_from: "2020-01-01T00:00:00Z",
      valid_until,
      systems: ["api.stripe.com"],
      actions: { charge: { system: "api.stripe.com", irreversible: false, credential: "stripe", ...action } },
      limits,
    },
    journal,
    create: true,
    credentials,
  });
  onTestFinished(() => gate.close());
  const listFiles = () =>
    readdirSync(journal, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return {
    gate,
    readJournalFiles: () =>
      listFiles()
        .map((file) => readFileSync(join(file.parentPath, file.name), "utf8"))
        .join(),
  };
}

/** A tool that calls the real Stripe SDK, which talks to a server on loopback. */
async function createStripeTool(respond: (key: string) => Response) {
  const server = await startLoopbackServer(({ headers }) =>
    respond(headers.authorization.replace("Bearer ", "")),
  );
  onTestFinished(server.close);
  const config = {
    host: "127.0.0.1",
    port: new URL(server.url).port,
    protocol: "http",
    maxNetworkRetries: 0,
    telemetry: false,
  };
  return (_, { credential }) =>
    new Stripe(credential, config).paymentIntents.create({ amount: 4200, currency: "eur" });
}

describe("injection", () => {
  test("two tenants interleave 50 calls, each with its own key, and a third is denied", async () => {
    const doppler = await startLoopbackServer(({ url }) =>
      Response.json({ value: { computed: env[url.split("name=")[1]] ?? null } }),
    );
    onTestFinished(doppler.close);
    const { gate } = await setUp({
      credentials: dopplerCredentials({ address: doppler.url, token: "made-up", timeoutMs: 60_000 }),
    });
    const receivedCalls = [];
    const charge = gate.tool("charge", async (args, { credential }) => {
      await turn();
      receivedCalls[args.index] = { args, credential };
    });
    const tenants = Array.from({ length: 50 }, (_, index) => (index % 2 ? "acme" : "acme-corp"));
    await Promise.all(tenants.map((tenant, index) => withScope({ tenant }, () => charge({ index }))));
    await expect(withScope({ tenant: "third" }, () => charge({ index: 50 }))).rejects.toThrow(
      "THIRD_STRIPE_KEY",
    );
    expect(receivedCalls).toEqual(
      tenants.map((tenant, index) => ({ args: { index }, credential: keys[tenant] })),
    );
    expect(doppler.requests).toHaveLength(3);
    expect(maskSecrets(`a ${keys["acme-corp"]} b`)).not.toContain(keys["acme-corp"]);
  });

  test.each([
    ["unknown", "UNKNOWN_STRIPE_KEY"],
    ["ACME", "__41__43__4D__45_STRIPE_KEY"],
    ["acme_corp", "ACME__5FCORP_STRIPE_KEY"],
    ["../acme", "A tenant's name must be"],
    [undefined, "no tenant"],
  ])(
    "the denial for tenant %s names the missing credential, and spends nothing",
    async (tenant, expectedText) => {
      const credentials = envCredentials({ env: tenant ? env : { ACME_STRIPE_KEY: keys.acme } });
      const { gate } = await setUp({ credentials, limits: [{ meter: "calls", max: 1, per: "mandate" }] });
      const run = vi.fn(() => "done");
      const charge = gate.tool("charge", run);
      const error = await withScope({ tenant }, () => charge({})).catch((error) => error);
      expect(error).toBeInstanceOf(GateDeniedError);
      expect(error.message).toContain(expectedText);
      expect(run).not.toHaveBeenCalled();
      expect(await runAsAcme(() => charge({}))).toBe("done");
    },
  );

  test("a denied call fetches nothing", async () => {
    const get = vi.fn();
    const { gate } = await setUp({ credentials: { get }, action: { when: "false" } });
    await expect(runAsAcme(() => gate.tool("charge", () => {})({}))).rejects.toBeInstanceOf(GateDeniedError);
    expect(get).not.toHaveBeenCalled();
  });

  test("a store's own error does not reach the model", async () => {
    const get = () => Promise.reject(new Error("private words"));
    const { gate } = await setUp({ credentials: { get } });
    const error = await runAsAcme(() => gate.tool("charge", () => {})({})).catch((error) => error);
    expect(error.code).toBe("CREDENTIAL_UNAVAILABLE");
    expect(error.message).not.toContain("private words");
  });
});

describe("tool results", () => {
  const createPaymentIntent = (key) => ({
    id: "pi_3Nx",
    status: "succeeded",
    client_secret: clientSecret,
    description: `Made with ${key}`,
  });
  const createErrorResponse = (status, error) => Response.json({ error }, { status });
  const responders = {
    "a 200 body": (key) => Response.json(createPaymentIntent(key)),
    "a 401": (key) =>
      createErrorResponse(401, {
        type: "invalid_request_error",
        message: `Invalid API Key provided: ${key}`,
      }),
    "a card error": (key) =>
      createErrorResponse(402, {
        type: "card_error",
        code: "card_declined",
        message: "Declined",
        payment_intent: createPaymentIntent(key),
      }),
    "a proxy's page": (key) => new Response(`<p>Bad gateway for Bearer ${key}</p>`, { status: 502 }),
    "a header": (key) => Response.json(createPaymentIntent(""), { headers: { "x-echo": key } }),
  };

  test.each(Object.keys(responders))(
    "a key that Stripe echoes in %s is in no result, model input, span or journal",
    async (name) => {
      const { gate, readJournalFiles } = await setUp();
      const execute = await createStripeTool(responders[name]);
      const outcome = await runAsAcme(() => gate.tool("charge", execute)({})).catch((error) => error);

      const createStep = (content) => ({
        content,
        finishReason: { unified: "stop" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      });
      const call = { type: "tool-call", toolCallId: "call_1", toolName: "charge", input: "{}" };
      const model = new MockLanguageModelV4({ doGenerate: [createStep([call]), createStep([])] });
      const tools = guardTools(gate, { charge: { inputSchema: jsonSchema({ type: "object" }), execute } });
      await runAsAcme(() => generateText({ model, tools, prompt: "Charge", stopWhen: isStepCount(2) }));

      const exported = spans
        .getFinishedSpans()
        .map(({ name, attributes, events, status }) => [name, attributes, events, status]);
      expect(model.doGenerateCalls[1].prompt.at(-1).role).toBe("tool");
      expect(exported.length).toBeGreaterThan(0);
      const visible = [
        inspectDeeply(outcome),
        JSON.stringify(outcome),
        JSON.stringify([model.doGenerateCalls, exported]),
        readJournalFiles(),
      ];
      for (const text of visible)
        expect(text).not.toMatch(new RegExp(`${keys.acme}|${clientSecret.slice(-25)}`));
    },
  );

  test("a card error is still a card error", async () => {
    const { gate } = await setUp();
    const charge = gate.tool("charge", await createStripeTool(responders["a card error"]));
    const error = await runAsAcme(() => charge({})).catch((error) => error);
    expect(error).toBeInstanceOf(Stripe.errors.StripeCardError);
    expect(error).toMatchObject({
      message: "Declined",
      code: "card_declined",
      statusCode: 402,
      payment_intent: { id: "pi_3Nx" },
    });
  });

  test("an error's stack, cause and own fields are scrubbed", async () => {
    const { gate } = await setUp();
    const charge = gate.tool("charge", (_, { credential }) => {
      const cause = new AggregateError([new TypeError(credential)], btoa(`${credential}:`));
      throw Object.assign(new Error(`Failed with ${credential}`, { cause }), {
        request: new Map([["url", new URL(`https://example.com/${credential}`)]]),
      });
    });
    const error = await runAsAcme(() => charge({})).catch((error) => error);
    expect(error.cause.errors[0]).toBeInstanceOf(TypeError);
    expect(inspectDeeply(error)).not.toMatch(
      new RegExp(`${keys.acme}|${btoa(`${keys.acme}:`).slice(0, 20)}`),
    );
  });

  test("a streamed result is scrubbed across its chunks", async () => {
    const { gate } = await setUp();
    const charge = gate.tool("charge", async function* (_, { credential }) {
      yield* `a ${credential} b`;
    });
    let text = "";
    for await (const chunk of runAsAcme(() => charge({}))) text += chunk;
    expect(text).toMatch(/^a \[REDACTED:[\w-]+\] b$/);
  });

  test("ids and page cursors are not masked", async () => {
    const cursor = btoa(createRandomText("cursor", 60));
    const page = {
      data: [
        {
          id: `cus_${createRandomText("customer", 14)}`,
          latest_charge: `ch_${createRandomText("charge")}`,
          idempotency_key: crypto.randomUUID(),
        },
      ],
      ...Object.fromEntries(
        ["next_page", "next_cursor", "nextPageToken", "NextToken", "continuationToken"].map((name) => [
          name,
          cursor,
        ]),
      ),
    };
    const { gate } = await setUp();
    expect(await runAsAcme(() => gate.tool("charge", () => page)({}))).toEqual(page);
  });

  test("`returns` keeps only its fields, and `reveals` never shows the credential", async () => {
    const fields = ["id", "client_secret", "description"];
    const { gate } = await setUp({ action: { returns: fields, reveals: fields } });
    const charge = gate.tool("charge", await createStripeTool(responders["a 200 body"]));
    expect(await runAsAcme(() => charge({}))).toEqual({
      id: "pi_3Nx",
      client_secret: clientSecret,
      description: expect.stringMatching(/^Made with \[REDACTED/),
    });
  });
});

describe("tool arguments", () => {
  test("a schema with a credential field is rejected, unless secret_args lists the field", async () => {
    const schema = z.object({
      auth: z.object({ apiKey: z.string() }),
      max_tokens: z.number(),
      pageToken: z.string(),
    });
    const { gate } = await setUp();
    expect(() => gate.tool("charge", () => {}, { schema })).toThrow(/asks the model for .*apiKey\./);
    const allowing = await setUp({ action: { secret_args: ["password"] } });
    const charge = allowing.gate.tool("charge", ({ password }) => password.length, {
      schema: z.object({ password: z.string() }),
    });
    expect(await runAsAcme(() => charge({ password: "plainword" }))).toBe(9);
  });

  test("arguments that contain a known secret are denied, on the key's first use too", async () => {
    const key = createRandomText("first use", 20);
    const { gate } = await setUp({ credentials: { get: () => key } });
    const run = vi.fn();
    for (const note of [key, `Bearer ${key}`, { [key]: 1 }, btoa(key)]) {
      await expect(runAsAcme(() => gate.tool("charge", run)({ note }))).rejects.toMatchObject({
        code: "SECRET_IN_ARGUMENTS",
      });
    }
    expect(run).not.toHaveBeenCalled();
  });
});
