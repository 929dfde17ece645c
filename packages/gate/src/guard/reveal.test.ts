import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { createCredential, setUp } from "../testing/setup.ts";

const password = `Q7${createRandomText("database", 12)}`;
const apiKey = createStripeKey("revealed");
const formatFile = (password, apiKey, credential) =>
  `DATABASE_URL=postgres://app:${password}@db/orders\nSTRIPE_KEY=${apiKey}\nused ${credential}\n`;
const file = formatFile(password, apiKey, createCredential(undefined));
const revealedFile = formatFile(password, apiKey, "[REDACTED:known-secret]");
const partlyRevealedFile = formatFile(password, "[REDACTED:stripe-secret-key]", "[REDACTED:known-secret]");
const toMcpResult = (text) => ({
  content: [
    { type: "text", text },
    { type: "resource", resource: { uri: "file:///app/.env", text } },
  ],
});

async function createRunner(reveals) {
  const act = { system: "api.stripe.com", irreversible: false, credential: "stripe", reveals };
  const { gate } = await setUp({ limits: [], actions: { act } });
  return (tool) => gate.run({ action: "act" }, tool);
}

test.each([
  ["*", revealedFile],
  ["text", revealedFile],
  ["content", revealedFile],
  ["content.text", revealedFile],
  ["DATABASE_URL", partlyRevealedFile],
])(
  "reveals: [%s] applies to text, MCP content and streams, except to a known secret",
  async (path, expected) => {
    const runTool = await createRunner([path]);
    expect(await runTool(() => file)).toBe(expected);
    expect(await runTool(() => toMcpResult(file))).toEqual(toMcpResult(expected));
    let streamed = "";
    const stream = await runTool(async function* () {
      yield* file.match(/.{1,5}/gs);
    });
    for await (const chunk of stream) streamed += chunk;
    expect(streamed).toBe(expected);
  },
);

test("a name reveals neither a longer name nor the next assignment", async () => {
  const runTool = await createRunner(["password"]);
  expect(await runTool(() => `password=${password}&token=${apiKey} db_password=${password}`)).toBe(
    `password=${password}&token=[REDACTED:stripe-secret-key] db_password=[REDACTED:password]`,
  );
  expect(await runTool(() => JSON.stringify(`a\npassword=${password}\nkey=${apiKey}`))).toBe(
    JSON.stringify(`a\npassword=${password}\nkey=[REDACTED:stripe-secret-key]`),
  );
});

test("in JSON text a path names a field, also inside MCP content", async () => {
  const runTool = await createRunner(["db.password", "text"]);
  const json = JSON.stringify({ db: { password }, password });
  const expected = JSON.stringify({ db: { password }, password: "[REDACTED:password]" });
  expect(await runTool(() => json)).toBe(expected);
  expect(await runTool(() => toMcpResult(json))).toEqual(toMcpResult(expected));
});

test("* keeps the formatting of JSON text, and does not apply to errors", async () => {
  const runTool = await createRunner(["*"]);
  const json = JSON.stringify({ password }, null, 2);
  expect(await runTool(() => json)).toBe(json);
  expect(await runTool(() => ({ password }))).toEqual({ password });
  await expect(runTool(() => Promise.reject(new Error(apiKey)))).rejects.toThrow(
    "[REDACTED:stripe-secret-key]",
  );
});
