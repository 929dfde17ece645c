import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createStripeKey } from "@spanward/testing/secrets";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";

vi.setConfig({ testTimeout: 900_000, hookTimeout: 900_000 });

// npm needs the user's registry settings, but not those that pnpm passes to its scripts.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|pnpm_)/.test(name)),
);

async function runSuccessfully(cwd, command, ...args) {
  const { status, stdout, stderr } = await runProcess(command, args, { cwd, env });
  expect({ status, output: status === 0 ? "" : stdout + stderr }).toEqual({ status: 0, output: "" });
  expect(stderr).not.toContain("ERESOLVE");
  return stdout;
}

const getToolPath = (name) => join(repositoryRoot, "test/node_modules/.bin", name);
const tarballDirectory = mkdtempSync(join(tmpdir(), "spanward-"));
const findTarball = (name) =>
  join(
    tarballDirectory,
    readdirSync(tarballDirectory).find((file) => new RegExp(`^${name}-\\d`).test(file)),
  );

beforeAll(async () => {
  // The build is there already, and other suites are reading it.
  for (const directory of [".", "packages/server", "packages/gateway"]) {
    await runSuccessfully(
      join(repositoryRoot, directory),
      join(repositoryRoot, "node_modules/.bin/pnpm"),
      "pack",
      "--config.ignore-scripts=true",
      "--pack-destination",
      tarballDirectory,
    );
  }
});
afterAll(() => rmSync(tarballDirectory, { recursive: true }));

async function createApp(...installs) {
  const app = createTempDirectory();
  writeFileSync(join(app, "package.json"), '{ "private": true }');
  for (const packages of installs) await runSuccessfully(app, "npm", "install", ...packages);
  return app;
}

const OTEL_2 = [
  "@opentelemetry/api@1.9",
  "@opentelemetry/sdk-node@0.223",
  "@opentelemetry/sdk-trace@2",
  "@langfuse/otel",
];
const OTEL_3 = ["@opentelemetry/sdk-node@0.302", "@opentelemetry/sdk-trace@3"];

test.each([
  ["the tarball, on OpenTelemetry 2 with Langfuse", OTEL_2, () => findTarball("spanward")],
  ["the tarball, on OpenTelemetry 3", OTEL_3, () => findTarball("spanward")],
  ["a git URL, on OpenTelemetry 2 with Langfuse", OTEL_2, () => `git+file://${repositoryRoot}`],
])("%s: masks a span, gates a tool and verifies the journal", async (_, peers, source) => {
  const app = await createApp([...peers, "@types/node@20"], [source()]);
  const spanward = (...args) => runSuccessfully(app, join(app, "node_modules/.bin/spanward"), ...args);
  cpSync(join(repositoryRoot, "test/fixtures/consumer"), app, { recursive: true });
  await spanward("init", "--operator-key", join(createTempDirectory(), "operator.pem"));
  for (const loader of ["import", "require"]) {
    expect(
      JSON.parse(await runSuccessfully(app, process.execPath, "app.mjs", loader, createStripeKey("install"))),
    ).toEqual({
      results: ["ran", "SYSTEM_NOT_LISTED"],
      spans: ["key [REDACTED:stripe-secret-key]", "execute_tool fetch_page", "execute_tool fetch_page"],
    });
  }
  expect(JSON.parse(await spanward("verify", ".spanward", "--replay", "--json"))).toMatchObject({
    ok: true,
    records: 8,
  });
  cpSync(join(app, "types.mts"), join(app, "types.cts"));
  await runSuccessfully(
    app,
    join(repositoryRoot, "node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--types",
    "node",
    "types.mts",
    "types.cts",
  );
});

test("with no optional peer, every subpath that needs none loads, and so does the server", async () => {
  const app = await createApp([findTarball("spanward"), findTarball("spanward-server")]);
  const subpaths = [
    "",
    "/mask",
    "/model",
    "/otel",
    "/datadog",
    "/gate",
    "/journal",
    "/credentials",
    "/instrumentation",
  ];
  await runSuccessfully(
    app,
    process.execPath,
    "-e",
    subpaths.map((path) => `require("spanward${path}");`).join(""),
  );
  expect(await runSuccessfully(app, join(app, "node_modules/.bin/spanward-server"), "--help")).toContain(
    "Usage",
  );
});

test("the gateway's tarball passes publint, masks a span and loads its MCP proxy", async () => {
  await runSuccessfully(
    tarballDirectory,
    getToolPath("publint"),
    "--strict",
    findTarball("spanward-gateway"),
  );
  const app = await createApp([findTarball("spanward"), findTarball("spanward-gateway")]);
  const command = join(app, "node_modules/.bin/spanward-gateway");
  const backend = await startOtlpBackend();
  const relay = spawn(command, ["otlp", "--to", backend.url, "--port=0", "--grpc-port=0"], {
    cwd: app,
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => relay.kill("SIGKILL"));
  const [banner] = await Promise.race([once(relay.stdout, "data"), once(relay, "exit")]);
  expect(relay.exitCode).toBe(null);
  const spans = [{ name: `key ${createStripeKey("install")}` }];
  await fetch(`${/http:\S+/.exec(banner)[0]}/v1/traces`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ scope: {}, spans }] }] }),
  });
  expect(backend.spans()).toMatchObject([{ name: "key [REDACTED:stripe-secret-key]" }]);

  // The proxy reads its documents only after its modules have loaded.
  const documents = ["--passport=absent.yaml", "--mandate=absent.yaml", "--journal=journal"];
  const { stderr } = await runProcess(command, ["mcp", ...documents, "--", "node", "--version"], {
    cwd: app,
  });
  expect(stderr).toContain("absent.yaml");
});

test.each(["spanward", "spanward-server"])("publint and attw report no problem in %s", async (name) => {
  await runSuccessfully(tarballDirectory, getToolPath("publint"), "--strict", findTarball(name));
  await runSuccessfully(tarballDirectory, getToolPath("attw"), "--profile", "esm-only", findTarball(name));
});
