import { inspect } from "node:util";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { createMasker, sanitizeMessages } from "../index.ts";
import { createSeededRandom, encodeBase64 } from "../testing/random.ts";

const { value } = createMasker({ env: false });
const { fill } = createSeededRandom(4);
const key = fill("sk_live_<a24>");
const PLACEHOLDER = "[REDACTED:stripe-secret-key]";
const PASSWORD_PLACEHOLDER = "[REDACTED:password]";

test.each(["\ufeff", ""])("UTF-16 bytes keep their byte order, with the byte order mark %j", (mark) => {
  const encodeLittleEndian = (text) => Buffer.from(`${mark}the ${text} is here`, "utf16le");
  const encodeBigEndian = (text) => encodeLittleEndian(text).swap16();
  const { text, value } = createMasker({ env: false });
  const key = createSeededRandom(16).fill("sk_live_<a24>");
  for (const encode of [encodeLittleEndian, encodeBigEndian]) {
    const masked = encode("[REDACTED:stripe-secret-key]");
    expect(Buffer.from(value(encode(key)))).toEqual(masked);
    expect(text(`file ${encode(key).toString("base64")}`).replace(/=+$/, "")).toBe(
      `file ${masked.toString("base64")}`.replace(/=+$/, ""),
    );
  }
});

test("field names select the values to mask, and other values keep their types", () => {
  const input = {
    promptTokens: 12,
    max_tokens: 64,
    accessToken: "plainword",
    list: [key, 1n, null, undefined],
    date: new Date(5),
  };
  expect(value(Object.freeze(input))).toEqual({
    ...input,
    accessToken: "[REDACTED:token]",
    list: [PLACEHOLDER, 1n, null, undefined],
  });
});

test("keys are masked without losing a field, and __proto__ stays a key", () => {
  const masked = value(JSON.parse(`{"${key}":1,"${key}x":2,"__proto__":{"password":"plainword"}}`));
  expect(JSON.stringify(masked)).toBe(
    `{"${PLACEHOLDER}":1,"${PLACEHOLDER} (2)":2,"__proto__":{"password":"${PASSWORD_PLACEHOLDER}"}}`,
  );
});

test("a masked key is not classified as a sensitive name", () => {
  const masked = value({ [`metadata.${key}`]: "kept" });
  expect(Object.values(value(masked))).toEqual(["kept"]);
});

test("a value is masked by a name in a sibling field, the previous item or a header row", () => {
  const createRecords = (secret) => [
    [
      { name: "DB_PASSWORD", value: secret },
      { name: "PORT", value: "80" },
    ],
    { key: "password", value: { stringValue: secret } },
    ["Accept", "*/*", "X-Password", secret],
    ["mysql", "--user", "root", "--password", secret],
    ["sshpass", "-p", secret, "ssh"],
    [
      ["user", "password", "role"],
      ["ann", secret, "admin"],
    ],
  ];
  expect(value(createRecords("hunter2"))).toEqual(createRecords(PASSWORD_PLACEHOLDER));
  const schema = {
    properties: { password: { type: "string", description: "The password" } },
    required: ["password", "user"],
  };
  expect(value(schema)).toEqual(schema);
});

test("shared references are copied once, and a cycle is replaced by a marker", () => {
  const child = { key };
  const cycle = { a: child, b: child };
  cycle.self = cycle;
  expect(value(cycle)).toEqual({ a: { key: PLACEHOLDER }, b: { key: PLACEHOLDER }, self: "[Circular]" });
  let graph = child;
  for (let depth = 0; depth < 60; depth++) graph = { left: graph, right: graph };
  expect(value(graph).left).toHaveProperty("right");
});

test("a property that throws is replaced, and the other properties are copied", () => {
  const throwSecret = () => {
    throw new Error(key);
  };
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const input = Object.defineProperty({ ok: 1, proxy, json: { toJSON: throwSecret } }, "bad", {
    get: throwSecret,
    enumerable: true,
  });
  expect(value(input)).toEqual({
    ok: 1,
    proxy: "[REDACTED:unreadable]",
    json: "[REDACTED:unreadable]",
    bad: "[REDACTED:unreadable]",
  });
});

test("an error keeps its class, code and symbol properties", () => {
  class CardError extends Error {}
  const marker = Symbol.for("vendor.error");
  const cause = new AggregateError(
    [new DOMException(key, "AbortError"), runInNewContext(`new Error("${key}")`)],
    key,
  );
  const error = Object.assign(new CardError(`Bad key ${key}`, { cause }), {
    code: "declined",
    raw: { password: "plainword" },
    [marker]: true,
  });
  const masked = value(error);
  expect(masked).toBeInstanceOf(CardError);
  expect(masked).toMatchObject({
    message: `Bad key ${PLACEHOLDER}`,
    code: "declined",
    raw: { password: PASSWORD_PLACEHOLDER },
    [marker]: true,
  });
  expect(masked.stack).toBe(error.stack.replace(key, PLACEHOLDER));
  expect(masked.cause.errors[0]).toMatchObject({ name: "AbortError", message: PLACEHOLDER });
  expect(Object.keys(masked)).toEqual(Object.keys(error));
  expect(inspect(masked, { depth: 9, showHidden: true })).not.toContain(key);
  expect(error.message).toContain(key);
});

test("built-in containers keep their types", () => {
  const masked = value({
    map: new Map([
      ["password", "plainword"],
      [key, { key }],
    ]),
    set: new Set([key]),
    headers: new Headers({ authorization: "Bearer plainword", accept: "*/*" }),
    url: new URL("https://ann:hunter2@example.com/a?api_key=plainword&page=2"),
    query: new URLSearchParams({ password: "plainword" }),
    request: new Request("https://example.com/", { headers: { "x-api-key": "plainword" } }),
  });
  expect(masked.map).toEqual(
    new Map([
      ["password", PASSWORD_PLACEHOLDER],
      [PLACEHOLDER, { key: PLACEHOLDER }],
    ]),
  );
  expect(masked.set).toEqual(new Set([PLACEHOLDER]));
  expect(Object.fromEntries(masked.headers)).toEqual({
    authorization: "Bearer [REDACTED:bearer-token]",
    accept: "*/*",
  });
  expect([masked.url.username, masked.url.search]).toEqual(["ann", "?api_key=[REDACTED:api-key]&page=2"]);
  expect(masked.query.get("password")).toBe(PASSWORD_PLACEHOLDER);
  expect(inspect(masked, { depth: 9 })).not.toMatch(/hunter2|plainword/);
});

test("instances keep their class, unless their state is private", () => {
  class Message {
    content = key;
  }
  class Vault {
    #secret = key;
    label = "main";
    toJSON() {
      return { secret: this.#secret };
    }
  }
  expect(value(new Message())).toStrictEqual(Object.assign(new Message(), { content: PLACEHOLDER }));
  expect(JSON.stringify(value([new Vault(), { toJSON: () => key }]))).toBe(
    `[{"secret":"${PLACEHOLDER}"},"${PLACEHOLDER}"]`,
  );
});

test("binary data keeps its type and encoding, and shares no memory with the original", () => {
  for (const encoding of ["utf8", "utf16le", "latin1"])
    expect(value(Buffer.from(`see é ${key} ok`, encoding))).toStrictEqual(
      Buffer.from(`see é ${PLACEHOLDER} ok`, encoding),
    );
  const bytes = new TextEncoder().encode(key);
  expect(new TextDecoder().decode(value(bytes.buffer))).toBe(PLACEHOLDER);
  const image = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 255);
  for (const binary of [image, Float32Array.of(0.5)]) {
    expect(value(binary)).toStrictEqual(binary);
    expect(value(binary).buffer).not.toBe(binary.buffer);
  }
  expect(
    Buffer.from(
      value({ privateKey: Uint8Array.from({ length: 32 }, (_, index) => index * 7) }).privateKey,
    ).toString(),
  ).toBe("[REDACTED:private-key]");
});

test("sanitizeMessages masks secrets, and preserves the fields that providers validate", () => {
  const [image, signature, id] = ["iVBORw0KGgo<b4001>", "<b400>", "<a24>"].map(fill);
  const createMessages = (secret, password) => [
    {
      role: "user",
      content: [
        { type: "text", text: `Use ${secret}` },
        { type: "image_url", image_url: { url: `data:image/png;base64,${image}` } },
      ],
    },
    {
      role: "assistant",
      content: null,
      tool_calls: [
        {
          id: `call_${id}`,
          type: "function",
          function: { name: "login", arguments: JSON.stringify({ password }) },
        },
      ],
    },
    { type: "reasoning", encrypted_content: `gAAAAA${signature}` },
    {
      role: "assistant",
      content: [
        { type: "thinking", thinking: "Hmm.", signature },
        { type: "tool_use", id: `toolu_${id}`, name: "login", input: { password } },
      ],
    },
    {
      role: "user",
      content: [
        { type: "tool_result", tool_use_id: `toolu_${id}`, content: [{ type: "text", text: secret }] },
      ],
    },
    {
      role: "user",
      content: [
        {
          type: "document",
          source: { type: "base64", media_type: "text/plain", data: encodeBase64(secret) },
        },
      ],
    },
    {
      role: "tool",
      content: [
        {
          type: "tool-result",
          toolCallId: id,
          toolName: "login",
          output: { type: "json", value: { password } },
        },
      ],
    },
    {
      role: "user",
      content: [{ type: "file", mediaType: "text/plain", data: new TextEncoder().encode(secret) }],
    },
  ];
  expect(sanitizeMessages(createMessages(key, "plainword"))).toEqual(
    createMessages(PLACEHOLDER, PASSWORD_PLACEHOLDER),
  );
});
