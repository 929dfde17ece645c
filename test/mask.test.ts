import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { TOKEN_RULES } from "@spanward/mask/rules/vendors/index";
import { createTempDirectory } from "@spanward/testing/directories";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { repositoryRoot, runProcess, runSpanward } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import pino from "pino";
import { createMasker } from "spanward/mask";
import Stripe from "stripe";
import { describe, expect, test } from "vitest";

const key = createStripeKey("mask");
const KEY_PLACEHOLDER = "[REDACTED:stripe-secret-key]";
const toImportSpecifier = (directory) => JSON.stringify(pathToFileURL(join(directory, "mask.js")).href);
const runScript = (code) => runProcess(process.execPath, ["--input-type=module", "--eval", code]);

describe("spanward mask", () => {
  test("masks standard input, including secrets from environment variables", async () => {
    const token = createRandomText("environment");
    const createLog = (...secrets) => `año 🙂\r\n${secrets.join("\r\n")}\r\n`.repeat(5000);
    const result = await runSpanward(["mask"], { input: createLog(key, token), env: { ACME_TOKEN: token } });
    expect(result).toEqual({
      status: 0,
      stderr: "",
      stdout: createLog(KEY_PLACEHOLDER, "[REDACTED:known-secret]"),
    });
  });

  test("applies --pii, --allow, --name and --placeholder", async () => {
    const flags = [
      "--pii",
      "email",
      "--allow",
      "hunter2",
      "--name",
      "door_code",
      "--placeholder",
      "<{kind}>",
    ];
    const { stdout } = await runSpanward(["mask", ...flags], {
      input: "ann@example.com password=hunter2 doorCode=4821",
    });
    expect(stdout).toBe("<email> password=hunter2 doorCode=<secret>");
  });

  test("applies --phone-region", async () => {
    const { stdout } = await runSpanward(["mask", "--phone-region", "ES"], { input: "es el 612 345 678" });
    expect(stdout).toBe("es el [REDACTED:phone]");
  });

  test("reports an invalid option and writes nothing to standard output", async () => {
    const result = await runSpanward(["mask", "--pii", "ssn"], { input: key });
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining('"pii"') });
  });
});

test("the hook in the docs masks pino's messages, fields, bindings and errors", () => {
  const lines = [];
  const logger = pino({ hooks: { streamWrite: createMasker().text } }, { write: (line) => lines.push(line) });
  logger.child({ apiKey: "plainword" }).error({ err: new Error(key), pin: 4821 }, "Refused %s", key);
  expect(lines.join("")).not.toContain(key);
  expect(JSON.parse(lines[0])).toMatchObject({
    apiKey: "[REDACTED:api-key]",
    pin: "[REDACTED:pin]",
    err: { message: KEY_PLACEHOLDER },
    msg: `Refused ${KEY_PLACEHOLDER}`,
  });
});

test("a real Stripe error keeps its class and code when its secrets are masked", async () => {
  const clientSecret = `pi_${createRandomText("intent")}_secret_${createRandomText("client")}`;
  const body = {
    error: {
      type: "card_error",
      code: "card_declined",
      message: `Declined for ${key}`,
      payment_intent: { client_secret: clientSecret },
    },
  };
  const server = await startLoopbackServer(() => Response.json(body, { status: 402 }));
  const stripe = new Stripe(key, {
    host: "127.0.0.1",
    port: new URL(server.url).port,
    protocol: "http",
    telemetry: false,
  });
  const masked = createMasker().value(
    await stripe.paymentIntents.create({ amount: 1, currency: "eur" }).catch((error) => error),
  );
  await server.close();
  expect(masked).toBeInstanceOf(Stripe.errors.StripeCardError);
  expect(masked).toMatchObject({
    code: "card_declined",
    statusCode: 402,
    message: `Declined for ${KEY_PLACEHOLDER}`,
  });
  expect(JSON.stringify([masked, masked.stack])).not.toMatch(new RegExp(`${key}|${clientSecret}`));
});

test("spanward/mask imports no package, and runs without Buffer or process", async () => {
  const files = new Set(["mask.js"]);
  for (const file of files)
    for (const [, path] of readFileSync(join(repositoryRoot, "dist", file), "utf8").matchAll(
      /^(?:import|export) (?:.* from )?"(.*)";$/gm,
    )) {
      expect(path).toMatch(/^\.\//);
      files.add(path);
    }
  const { stdout } = await runScript(`
    const { stdout } = process;
    delete globalThis.Buffer;
    delete globalThis.process;
    const { maskSecrets } = await import(${toImportSpecifier(join(repositoryRoot, "dist"))});
    stdout.write(maskSecrets("🙂 A line that is long enough to be copied: ${key}"));`);
  expect(stdout).toBe(`🙂 A line that is long enough to be copied: ${KEY_PLACEHOLDER}`);
});

test("two copies of the module share the secret registry", async () => {
  const copyDirectory = createTempDirectory();
  for (const file of readdirSync(join(repositoryRoot, "dist")).filter((name) => name.endsWith(".js")))
    cpSync(join(repositoryRoot, "dist", file), join(copyDirectory, file));
  writeFileSync(join(copyDirectory, "package.json"), '{"type":"module"}');
  const secret = createRandomText("two copies");
  const { stdout } = await runScript(`
    const [first, second] = [await import(${toImportSpecifier(join(repositoryRoot, "dist"))}), await import(${toImportSpecifier(copyDirectory)})];
    first.rememberSecret("${secret}");
    console.log(first === second, second.maskSecrets("a ${secret} b"));`);
  expect(stdout).toBe("false a [REDACTED:known-secret] b\n");
});

test("docs/masking-kinds.md lists the kind of every token rule", () => {
  const page = readFileSync(join(repositoryRoot, "docs/masking-kinds.md"), "utf8");
  expect(TOKEN_RULES.filter(({ kind }) => !page.includes(`\`${kind}\``))).toEqual([]);
});
