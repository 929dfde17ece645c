import { AsyncLocalStorage } from "node:async_hooks";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { currentCall, getCurrentScope, withScope } from "../index.ts";
import { captureRejection, createCredential, setUp } from "../testing/setup.ts";

const runAsAcme = (callback) => withScope({ tenant: "acme" }, callback);
const setUpAction = (fields, options) =>
  setUp(
    {
      limits: [],
      actions: { act: { system: "api.stripe.com", irreversible: false, credential: "stripe", ...fields } },
    },
    options,
  );
const runTool = async (fields, run) => (await setUpAction(fields)).gate.tool("act", run)({});

async function collectChunks(chunks) {
  const collected = [];
  for await (const chunk of chunks) collected.push(chunk);
  return collected;
}

describe("the credential", () => {
  test("is each tenant's own, however calls interleave, and is not in the arguments", async () => {
    const { gate } = await setUpAction();
    const act = gate.tool("act", async (args, { credential, tenant }) => ({
      isTenantCredential: credential === createCredential(args.for),
      tenant,
      args,
    }));
    const tenants = Array.from({ length: 50 }, (_, index) => (index % 2 ? "acme" : "globex"));
    const results = await Promise.all(
      tenants.map((tenant) => withScope({ tenant }, () => act({ for: tenant }))),
    );
    expect(results).toEqual(
      tenants.map((tenant) => ({ isTenantCredential: true, tenant, args: { for: tenant } })),
    );
  });

  test("is not inherited by a scope that clears the tenant", () => {
    expect(runAsAcme(() => withScope({ order: "o" }, getCurrentScope))).toEqual({
      tenant: "acme",
      order: "o",
    });
    expect(runAsAcme(() => withScope({ tenant: undefined }, getCurrentScope)).tenant).toBeUndefined();
  });

  test("when missing, stops the call, names what is missing, and spends nothing", async () => {
    const { gate } = await setUp({ limits: [{ meter: "calls", max: 1, per: "day" }] });
    const run = vi.fn();
    const lookup = (tenant) =>
      withScope({ tenant }, () => gate.tool("lookup_customer", run)({}, { idempotencyKey: "k" }));
    for (let attempt = 0; attempt < 2; attempt++)
      await expect(lookup("stranger")).rejects.toThrow(/CREDENTIAL_MISSING.*stripe.*stranger/);
    expect(run).not.toHaveBeenCalled();
    await lookup("acme");
    expect(run).toHaveBeenCalledOnce();
  });

  test("comes from the environment by default, and the denial names the variable", async () => {
    const { gate } = await setUpAction({}, { credentials: undefined });
    await expect(withScope({ tenant: "initech" }, () => gate.tool("act", vi.fn())({}))).rejects.toThrow(
      /INITECH_STRIPE_KEY/,
    );
  });

  test("store's error is not included in the denial", async () => {
    const { gate } = await setUpAction(
      {},
      { credentials: { get: () => Promise.reject(new Error("reply was: plainword")) } },
    );
    const error = await captureRejection(gate.tool("act", vi.fn())({}));
    expect(error.code).toBe("CREDENTIAL_UNAVAILABLE");
    expect(error.message).not.toContain("plainword");
  });

  test("in the arguments stops the call, even on its first use", async () => {
    const { gate } = await setUpAction();
    const run = vi.fn();
    const call = withScope({ tenant: "first use" }, () =>
      gate.tool("act", run)({ note: createCredential("first use") }),
    );
    await expect(call).rejects.toMatchObject({ code: "SECRET_IN_ARGUMENTS" });
    expect(run).not.toHaveBeenCalled();
  });

  test("that arrives after an abort does not start the tool", async () => {
    const controller = new AbortController();
    const get = () => {
      controller.abort();
      return createCredential("late");
    };
    const { gate, records } = await setUpAction({}, { credentials: { get } });
    const run = vi.fn();
    await expect(gate.tool("act", run)({}, { signal: controller.signal })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(run).not.toHaveBeenCalled();
    expect(await records("outcome")).toMatchObject([{ outcome: "not_started", code: "ABORTED" }]);
  });

  test("that never arrives ends the call at an abort or after 30 seconds, and spends nothing", async () => {
    const get = vi.fn(() => new Promise(() => {}));
    const { gate, records } = await setUpAction({}, { credentials: { get } });
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const controller = new AbortController();
    const act = gate.tool("act", vi.fn());
    const [aborted, timedOut] = [act({}, { signal: controller.signal }), act({})].map(captureRejection);
    await vi.waitUntil(() => get.mock.calls.length === 2, { timeout: 10_000, interval: 50 });
    controller.abort();
    vi.advanceTimersByTime(100);
    expect((await aborted).name).toBe("AbortError");
    vi.advanceTimersByTime(30_000);
    expect((await timedOut).code).toBe("CREDENTIAL_UNAVAILABLE");
    expect(await records("outcome")).toMatchObject([{ outcome: "not_started" }, { outcome: "not_started" }]);
  });
});

describe("a guard inside a guard", () => {
  const lookup = { action: "lookup_customer", args: { id: 1 }, tenant: "acme" };

  test.each([
    ["shares the decision of an adapter that wraps it", true, (inner) => inner({ id: 1 }), 1],
    ["shares it once", true, (inner) => Promise.all([inner({ id: 1 }), inner({ id: 1 })]), 2],
    ["decides for other arguments", true, (inner) => inner({ id: 2 }), 2],
    [
      "decides for another tenant",
      true,
      (inner) => withScope({ tenant: "globex" }, () => inner({ id: 1 })),
      2,
    ],
    ["decides where the outer guard is no adapter", undefined, (inner) => inner({ id: 1 }), 2],
  ])("%s", async (_, wraps, body, decisions) => {
    const { gate, records } = await setUp();
    const inner = gate.tool("lookup_customer", (_, { credential, tenant }) => {
      expect(credential).toBe(createCredential(tenant));
    });
    await gate.run({ ...lookup, wraps }, () => body(inner));
    expect(await records("decision")).toHaveLength(decisions);
  });

  test.each([
    ["changes a limit", { limits: [] }],
    ["removes the action", { limits: [], actions: {} }],
  ])("shares the outer decision after a publication that %s", async (_, mandateOverrides) => {
    const { gate, publish, mandate, records } = await setUp();
    const password = createRandomText("shared decision");
    const innerRequest = { ...lookup, scrubsShared: true, scrubResult: (result, scrub) => scrub(result) };
    let innerResult;
    await gate.run({ ...lookup, wraps: true }, async () => {
      await publish({ mandate: { ...mandate, ...mandateOverrides } });
      await gate.budgets();
      expect(gate.mandate.limits).toEqual([]);
      innerResult = await gate.run(innerRequest, () => ({ password }));
    });
    expect(innerResult).toEqual({ password: "[REDACTED:password]" });
    expect(await records("decision")).toHaveLength(1);
  });

  test("finds no call, and no decision to share, once the outer one has ended", async () => {
    const { gate, records } = await setUp();
    let runInToolContext;
    await gate.run({ ...lookup, wraps: true }, () => {
      expect(currentCall().credential).toBe(createCredential("acme"));
      runInToolContext = AsyncLocalStorage.snapshot();
    });
    expect(runInToolContext(currentCall)).toBeUndefined();
    await runInToolContext(() => gate.run(lookup, vi.fn()));
    expect(await records("decision")).toHaveLength(2);
  });
});

describe("a tool's result", () => {
  test("is scrubbed, and keeps ids and cursors", async () => {
    const expected = {
      id: `cus_${createRandomText("id", 14)}`,
      next_page_token: createRandomText("cursor", 40),
    };
    const result = await runTool({}, (_, { credential }) => ({ ...expected, echo: [`used ${credential}`] }));
    expect(result).toEqual({ ...expected, echo: [expect.stringMatching(/^used \[REDACTED[^\]]*\]$/)] });
  });

  test("is scrubbed when it is an error, which keeps its class", async () => {
    class ServiceError extends Error {}
    const error = await captureRejection(
      runTool({}, (_, { credential }) => {
        throw Object.assign(new ServiceError(`bad key ${credential}`, { cause: new Error(credential) }), {
          status: 401,
          raw: { credential },
        });
      }),
    );
    expect(error).toBeInstanceOf(ServiceError);
    expect(error.status).toBe(401);
    expect(JSON.stringify([error.message, error.stack, error.cause.message, error.raw])).not.toContain(
      createCredential(undefined),
    );
  });

  test("has only the fields that returns lists: in objects, lists and JSON text", async () => {
    const returns = ["id", "lines.amount", "absent"];
    const fullResult = { id: "in_1", email: "someone@example.com", lines: [{ amount: 1, note: "x" }] };
    const expected = { id: "in_1", lines: [{ amount: 1 }] };
    expect(await runTool({ returns }, () => fullResult)).toStrictEqual(expected);
    expect(await runTool({ returns }, () => [fullResult])).toStrictEqual([expected]);
    expect(await runTool({ returns }, () => JSON.stringify(fullResult))).toBe(JSON.stringify(expected));
  });

  test("has only those fields in bytes, maps, JSON Lines and responses too, and is redacted if it is malformed JSON", async () => {
    const fullResult = '{"id":"é","note":"private"}';
    const scrubWithReturns = (result) => runTool({ returns: ["id"] }, () => result);
    expect(`${await scrubWithReturns(Buffer.from(fullResult))}`).toBe('{"id":"é"}');
    expect(await scrubWithReturns(new Map(Object.entries(JSON.parse(fullResult))))).toEqual({ id: "é" });
    expect(await scrubWithReturns(`${fullResult}\n${fullResult}\n`)).toBe('{"id":"é"}\n{"id":"é"}\n');
    expect(await scrubWithReturns(fullResult.slice(0, -1))).toBe("[REDACTED:unreadable]");
    expect(
      await collectChunks(
        await scrubWithReturns(Readable.from([fullResult, fullResult.slice(0, 5), fullResult.slice(5)])),
      ),
    ).toEqual(['{"id":"é"}', '{"id":"é"}']);
    const response = await scrubWithReturns(
      new Response(fullResult, { status: 201, headers: { "x-api-key": createRandomText("header") } }),
    );
    expect([response.status, await response.json()]).toEqual([201, { id: "é" }]);
    expect(response.headers.get("x-api-key")).toContain("REDACTED");
  });

  test.each([
    ["a list that starts with a plain value", '[null,{"id":1,"note":"private"}]', '[null,{"id":1}]'],
    ["prose that starts as a list", "[1] See {this}", "[1] See {this}"],
    ["an id past 2^53", '{"id":1234567890123456789}', '{"id":"1234567890123456789"}'],
    ["other long numbers", '{"id":[0.12345678901234568,"\\" 12345678901234567"]}', undefined],
  ])("as text, has the listed fields whole and no others: %s", async (_, text, expected = text) => {
    expect(await runTool({ returns: ["id"] }, () => text)).toBe(expected);
  });

  test("keeps a file's content", async () => {
    const file = await runTool(
      {},
      (_, { credential }) => new File([`a ${credential}`], "a.txt", { type: "text/plain" }),
    );
    expect([file.name, file.type, await file.text()]).toEqual([
      "a.txt",
      "text/plain",
      "a [REDACTED:known-secret]",
    ]);
  });

  test("never reveals bytes, in which a credential could not be detected", async () => {
    const { body } = await runTool({ reveals: ["body"] }, (_, { credential }) => ({
      body: [Buffer.from(credential)],
    }));
    expect(`${body}`).toBe("[REDACTED:known-secret]");
  });

  test("shows the fields that reveals lists, but never a known secret", async () => {
    const value = createRandomText("upload");
    const result = await runTool({ reveals: ["uploads.password", "api_key"] }, (_, { credential }) => ({
      uploads: [{ password: value }],
      password: value,
      api_key: credential,
    }));
    expect(result).toEqual({
      uploads: [{ password: value }],
      password: expect.stringContaining("REDACTED"),
      api_key: expect.stringContaining("REDACTED"),
    });
  });
});

describe("a streaming tool", () => {
  test("streams incrementally in its caller's scope, and has its outcome recorded at the end", async () => {
    const { gate, records } = await setUpAction({ returns: ["step", "tenant"] });
    const act = gate.tool("act", async function* (_, { credential }) {
      yield { step: 1, credential };
      yield { step: 2, tenant: getCurrentScope().tenant };
    });
    const stream = runAsAcme(() => act({}));
    expect((await stream.next()).value).toEqual({ step: 1 });
    expect(await records("outcome")).toEqual([]);
    expect(await collectChunks(stream)).toEqual([{ step: 2, tenant: "acme" }]);
    expect(await records("outcome")).toMatchObject([{ outcome: "ok" }]);
  });

  test("keeps the boundaries of its text", async () => {
    const chunks = ["work", "ing", " on it", "", "done"];
    expect(await collectChunks(await runTool({}, () => Readable.from(chunks)))).toEqual(chunks);
  });

  test.each([
    ["text", (chunk) => chunk],
    ["bytes", (chunk) => Buffer.from(chunk)],
  ])("is scrubbed wherever %s is split", async (_, encode) => {
    const { gate } = await setUpAction();
    const act = gate.tool("act", async function* ({ splitOffset }, { credential }) {
      const text = `café ${credential} b`;
      yield* [text.slice(0, splitOffset), text.slice(splitOffset)].map(encode);
    });
    for (let splitOffset = 0; splitOffset <= 31; splitOffset++)
      expect((await collectChunks(act({ splitOffset }))).join("")).toMatch(/^café \[REDACTED[^\]]*\] b$/);
  });

  test("has its bytes read as UTF-8 wherever they are split, and keeps those that are not", async () => {
    const credential = `pä${createRandomText("accents", 8)}ß語${createRandomText("more accents", 8)}`;
    const { gate } = await setUpAction({}, { credentials: { get: () => credential } });
    const addInvalidBytes = (text) =>
      Buffer.concat([Buffer.of(8, 0, 0xff), Buffer.from(` ${text} `), Buffer.of(0xe8, 0xaa)]);
    const bytes = addInvalidBytes(credential);
    const act = gate.tool("act", ({ splitOffset }) =>
      Readable.from([bytes.subarray(0, splitOffset), bytes.subarray(splitOffset)]),
    );
    for (let splitOffset = 0; splitOffset < bytes.length; splitOffset++)
      expect(Buffer.concat(await collectChunks(await act({ splitOffset })))).toEqual(
        addInvalidBytes("[REDACTED:known-secret]"),
      );
    const json = Readable.from([Buffer.from('{"id":"\\u8a9e é","note":1}')]);
    expect(`${await collectChunks(await runTool({ returns: ["id"] }, () => json))}`).toBe('{"id":"語 é"}');
  });

  test("that fails yields the earlier chunks first", async () => {
    const stream = await runTool({}, () =>
      (async function* () {
        yield* ["half", "way"];
        throw new Error("cut off");
      })(),
    );
    expect([(await stream.next()).value, (await stream.next()).value]).toEqual(["half", "way"]);
    await expect(stream.next()).rejects.toThrow("cut off");
  });

  test("has its error scrubbed, and is closed when its consumer stops", async () => {
    const { gate, records } = await setUpAction();
    const onClose = vi.fn();
    const act = gate.tool("act", async function* (_, { credential }) {
      try {
        yield 1;
        throw new Error(credential);
      } finally {
        onClose();
      }
    });
    expect((await captureRejection(collectChunks(act({})))).message).toMatch(/^\[REDACTED/);
    for await (const _ of act({})) break;
    expect(onClose).toHaveBeenCalledTimes(2);
    expect(await records("outcome")).toMatchObject([{ outcome: "error" }, { outcome: "ok" }]);
  });
});

test("a schema with a credential field is rejected, unless secret_args lists the field", async () => {
  const schema = z.object({
    max_tokens: z.number(),
    splitOffset: z.date(),
    login: z.array(z.object({ password: z.string() })).optional(),
  });
  const { gate } = await setUpAction();
  expect(() => gate.tool("act", vi.fn(), { schema })).toThrow(/asks the model for password\./);
  expect(() => gate.checkSchema("act", { properties: { apiKey: { type: "string" } } })).toThrow(/apiKey/);
  expect(() => gate.checkSchema("act", { properties: { connectionString: {} } })).toThrow(/connectionString/);
  const allowingGate = (await setUpAction({ secret_args: ["password"] })).gate;
  expect(allowingGate.tool("act", vi.fn(), { schema })).toBeTypeOf("function");
});

test("no name, address or secret is written to the journal's directory", async () => {
  const { gate, desk, signer, journal } = await setUp();
  const sensitiveTexts = [
    "Placeholder Surname",
    "someone@example.org",
    createStripeKey("journal"),
    "private-host",
  ];
  for (const text of sensitiveTexts) {
    await withScope({ tenant: text }, async () => {
      const order = await gate.orders.create();
      await gate.decide({ action: text, args: { [text]: text }, idempotencyKey: text, order: order.id });
      await gate.decide({ action: "lookup_customer", order: text });
      for (const url of [`https://private-host.example.com/${text}`, "https://private-host.test/"])
        await gate.decide({ action: "fetch_page", args: { url } });
      await gate.tool("lookup_customer", () => text)({ text });
      await captureRejection(gate.tool("lookup_customer", () => Promise.reject(new Error(text)))({}));
      const { id } = await gate.decide({ action: "charge_card", args: { amount: 1, currency: "eur", text } });
      await desk.approve(id, { ...signer, person: text });
    });
  }
  await gate.close();
  const files = readdirSync(journal, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const stored = files.map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1")).join("\n");
  expect(stored).toContain('"act":"approve"');
  for (const text of sensitiveTexts) expect(stored).not.toContain(text);
});
