import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTempDirectory } from "@spanward/testing/directories";
import { runSpanward } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import {
  insertSecrets,
  readTraceTemplate,
  TRACES,
  toBlobRow,
  toCsv,
  toJsonLines,
  toLangfuseRows,
} from "@spanward/testing/traces";
import { maskSecrets } from "spanward/mask";
import { expect, test } from "vitest";

const ENTERED = {
  system: "system-prompt",
  prompt: "message",
  completion: "message",
  args: "tool-parameter",
  result: "tool-result",
  clientSecret: "tool-result",
  toolError: "error",
  header: "other",
  metadata: "other",
};
// A finding names the environment variables that contain its secret, which identifies each inserted secret.
const env = Object.fromEntries(Object.keys(ENTERED).map((source) => [source, createStripeKey(source)]));
const secretFragmentPattern = new RegExp(
  Object.values(env)
    .map((key) => `${key.slice(8, 16)}|${key.slice(-8)}`)
    .join("|"),
);

async function runAudit(files, flags = ["--json"], options = { env }) {
  const cwd = createTempDirectory();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const result = await runSpanward(["audit", ...Object.keys(files), ...flags], { cwd, ...options });
  expect(result.stdout + result.stderr).not.toMatch(secretFragmentPattern);
  return { ...result, report: flags.includes("--json") && JSON.parse(result.stdout) };
}

const listEntryPoints = ({ findings }) =>
  findings.map(({ variables, entered }) => `${variables} ${entered}`).sort();
const listExpectedEntryPoints = (text) =>
  Object.entries(ENTERED)
    .filter(([source]) => text.includes(`_${source}@@`))
    .map((pair) => pair.join(" "))
    .sort();

test.each(TRACES)("%s: each secret is found once, where it entered", async (name) => {
  const { status, report } = await runAudit({ "traces.json": insertSecrets(readTraceTemplate(name)) });
  expect(listEntryPoints(report)).toEqual(listExpectedEntryPoints(readTraceTemplate(name)));
  expect(status).toBe(2);
});

test("a secret is followed across files and traces", async () => {
  const { report } = await runAudit(
    Object.fromEntries(TRACES.map((name) => [name, insertSecrets(readTraceTemplate(name))])),
  );
  expect(listEntryPoints(report)).toEqual(listExpectedEntryPoints(TRACES.map(readTraceTemplate).join()));
  const finding = (source) => report.findings.find(({ variables }) => variables[0] === source);
  expect(finding("args").traces).toHaveLength(6);
  expect(finding("toolError")).toMatchObject({
    kind: "stripe-secret-key",
    fingerprint: expect.stringMatching(/^[0-9a-f]{12}$/),
    enteredAt: { span: "execute_tool charge", trace: expect.stringMatching(/^50fb7c/) },
    places: ["error", "tool-result"],
    files: ["ai-sdk-tool-error"],
    records: 3,
    firstSeen: new Date(1798896432192).toISOString(),
    lastSeen: new Date(1798896432196).toISOString(),
    advice: expect.stringContaining("Rotate"),
  });
});

const rows = ["langchain-langfuse", "ai-sdk-tool-error"].flatMap((name) =>
  toLangfuseRows(insertSecrets(readTraceTemplate(name))),
);

test("every Langfuse export format produces the same findings", async () => {
  const forms = {
    "ui.json": JSON.stringify(rows, null, 2),
    "ui.jsonl": toJsonLines(rows),
    "ui.csv": toCsv(rows),
    "cells-as-json.csv": toCsv(rows, JSON.stringify),
    "api.json": JSON.stringify({ data: rows, meta: { page: 1 } }),
    "blob.jsonl.gz": gzipSync(toJsonLines(rows.map(toBlobRow))),
    "blob.csv": `\ufeff${toCsv(rows.map(toBlobRow)).replaceAll("\n", "\r\n")}`,
  };
  let first;
  for (const [name, content] of Object.entries(forms)) {
    const { report } = await runAudit({ [name]: content });
    expect(listEntryPoints(report), name).toEqual(
      listExpectedEntryPoints(
        readTraceTemplate("langchain-langfuse") + readTraceTemplate("ai-sdk-tool-error"),
      ),
    );
    const findings = report.findings.map(({ files, ...finding }) => finding);
    first ??= findings;
    expect(findings, name).toEqual(first);
  }
});

test("the entry point of each secret is derived from one span's message history", async () => {
  const anthropic = {
    system: env.system,
    messages: [
      { role: "user", content: env.prompt },
      {
        role: "assistant",
        content: [{ type: "tool_use", id: "a", input: { note: env.args, again: env.prompt } }],
      },
      {
        role: "user",
        content: [
          { type: "tool_result", content: env.result },
          { type: "tool_result", is_error: true, content: env.toolError },
        ],
      },
      { role: "assistant", content: [{ type: "tool_use", id: "b", input: { note: env.result } }] },
    ],
  };
  const { report } = await runAudit({
    "a.jsonl": toJsonLines([{ id: "1", traceId: "t", input: anthropic }]),
  });
  expect(listEntryPoints(report)).toEqual([
    "args tool-parameter",
    "prompt message",
    "result tool-result",
    "system system-prompt",
    "toolError error",
  ]);
  expect(report.findings[0].firstSeen).toBeNull();
});

test("every field of a span is searched", async () => {
  const key = (index) => createStripeKey(`field ${index}`);
  const attributes = (index) => [{ key: "k", value: { stringValue: key(index) } }];
  const span = {
    traceId: "t",
    name: `GET ${key(0)}`,
    traceState: `vendor=${key(1)}`,
    attributes: [
      { key: key(2), value: { boolValue: true } },
      { key: "list", value: { arrayValue: { values: [{ kvlistValue: { values: attributes(3) } }] } } },
      { key: "bytes", value: { bytesValue: btoa(key(4)) } },
    ],
    events: [{ name: key(5), attributes: attributes(6) }],
    links: [{ attributes: attributes(7) }],
  };
  const documents = [
    {
      resourceSpans: [
        {
          resource: { attributes: attributes(8) },
          scopeSpans: [{ scope: { attributes: attributes(9) }, spans: [span] }],
        },
      ],
    },
    { resourceMetrics: [] },
    {
      resourceLogs: [
        {
          scopeLogs: [
            {
              logRecords: [
                { traceId: "t", eventName: "gen_ai.system.message", body: { stringValue: key(10) } },
              ],
            },
          ],
        },
      ],
    },
  ];
  const { report, stdout } = await runAudit({ "collector.jsonl": toJsonLines(documents) });
  expect(report.findings.map(({ traces }) => traces)).toEqual(Array(11).fill(["t"]));
  expect(report.findings[0].entered).toBe("system-prompt");
  expect(stdout).not.toContain("sk_");
});

test("the table lists every finding, with no control characters or passwords in names", async () => {
  const password = createRandomText("password", 12);
  const row = {
    id: "1",
    traceId: `t-1 ${password}`,
    name: `\x1b[2Jlogin ${password}`,
    type: "TOOL",
    input: { password },
  };
  const { stdout, status } = await runAudit(
    { "a.json": insertSecrets(readTraceTemplate("ai-sdk-genai")), "b.jsonl": toJsonLines([row]) },
    [],
  );
  expect(stdout).toMatch(
    /^[0-9a-f]{12} +stripe-secret-key +system prompt +1 +2027-01-02 13:27:11 +2027-01-02 13:27:12$/m,
  );
  expect(stdout).toContain("7 secrets in 7 records.");
  expect(stdout).toContain("tool parameter: Drop the parameter");
  expect(stdout).not.toContain(password);
  expect(stdout).not.toContain("\x1b");
  expect(status).toBe(2);
});

test("an API key's fingerprint is stable and can be ignored; a password's is stable only with a private key", async () => {
  const files = { "a.jsonl": toJsonLines([{ id: "1", input: [env.prompt, { password: "plainword" }] }]) };
  const fingerprints = async (env) =>
    (await runAudit(files, ["--json"], { env })).report.findings.map(({ fingerprint }) => fingerprint);
  const [first, second] = [await fingerprints({}), await fingerprints({})];
  expect([first[0] === second[0], first[1] === second[1]]).toEqual([true, false]);
  const keyed = { SPANWARD_FINGERPRINT_KEY: createRandomText("fingerprints") };
  const flags = (await fingerprints(keyed)).flatMap((fingerprint) => ["--ignore", fingerprint]);
  expect(await runAudit(files, flags, { env: keyed })).toMatchObject({
    status: 0,
    stdout: "No secrets in 1 record; 2 ignored.\n",
  });
});

test("a secret deep inside a string's JSON is still found", async () => {
  const input = `${"[".repeat(50_000)}"${env.prompt}"${"]".repeat(50_000)}`;
  const { report } = await runAudit({ "a.jsonl": toJsonLines([{ id: "1", input }]) });
  expect([listEntryPoints(report), report.problems]).toEqual([["prompt message"], []]);
});

test("masked traces are clean, also from standard input", async () => {
  const input = maskSecrets(insertSecrets(TRACES.map(readTraceTemplate).join("")));
  expect(await runSpanward(["audit", "-"], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No secrets in \d+ records/),
  });
});

test("unreadable input fails the audit, and readable input is still reported", async () => {
  const whole = insertSecrets(readTraceTemplate("mcp-openllmetry"));
  const truncated = await runAudit({
    "cut.jsonl": `${whole}{"a":"${env.system}\n${insertSecrets(readTraceTemplate("ai-sdk-tool-error"))}`,
  });
  expect(truncated.report.problems).toEqual([
    { code: "TRACES_MALFORMED", message: "Cannot read cut.jsonl: line 2 is not valid JSON." },
  ]);
  expect([truncated.status, truncated.report.findings.length]).toEqual([2, 7]);
  const unrecognized = await runAudit({ "other.json": `{"key":"${env.system}"}` }, ["absent.json"]);
  expect(unrecognized).toMatchObject({ status: 1, stdout: "" });
  expect(unrecognized.stderr).toMatch(/other\.json: .*neither OTLP.*\n.*absent\.json: no such file/);
});

const toAttributes = (values) =>
  Object.entries(values).map(([key, stringValue]) => ({ key, value: { stringValue } }));
const COVERAGE = { "spanward.version": "0.2.0", "spanward.policy.hash": `sha256:${"0f".repeat(32)}` };
const toSpans = (resource, note) => ({
  resourceSpans: [
    {
      resource: { attributes: toAttributes(resource) },
      scopeSpans: [{ spans: [{ traceId: "t", attributes: toAttributes({ note }) }] }],
    },
  ],
});

test("findings are grouped by service, and services without both resource attributes are listed", async () => {
  const files = {
    "otlp.jsonl": toJsonLines([
      toSpans({ "service.name": "support", ...COVERAGE }, "clean"),
      toSpans({ "service.name": "billing" }, `${env.prompt} ${env.args}`),
      toSpans({ "service.name": "billing", ...COVERAGE }, "clean"),
      toSpans({ "service.name": "search", "spanward.version": "0.2.0" }, env.args),
    ]),
  };
  const { report } = await runAudit(files);
  const [prompt, args] = report.findings;
  expect([prompt.services, args.services]).toEqual([["billing"], ["billing", "search"]]);
  expect(report.uncoveredServices).toEqual(["billing", "search"]);
  expect(report.services).toMatchObject([
    { name: "billing", records: 2, uncoveredRecords: 1, findings: [prompt.fingerprint, args.fingerprint] },
    { name: "search", records: 1, uncoveredRecords: 1, findings: [args.fingerprint] },
    { name: "support", versions: ["0.2.0"], policyHashes: [COVERAGE["spanward.policy.hash"]], findings: [] },
  ]);
  const { stdout } = await runAudit(files, []);
  expect(stdout).toMatch(new RegExp(`^Service search\nFingerprint.*\n${args.fingerprint} .*\n\n`, "m"));
  expect(stdout).toContain("spanward.policy.hash\n  billing: 1 of 2 records\n  search: 1 of 1 record\n");
  expect(stdout).not.toContain("support");
});

test("a Langfuse row's service is read from its metadata, and missing coverage alone exits 0", async () => {
  const rows = [
    { resourceAttributes: { "service.name": "nested", ...COVERAGE } },
    JSON.stringify({ resourceAttributes: JSON.stringify({ "service.name": "serialized" }) }),
    { "resourceAttributes.service.name": "flattened" },
    {},
  ].map((metadata) => ({ id: "1", input: "clean", metadata }));
  const { status, report } = await runAudit({ "a.jsonl": toJsonLines(rows) });
  expect(report.services.map(({ name }) => name)).toEqual([null, "flattened", "nested", "serialized"]);
  expect([status, report.uncoveredServices]).toEqual([0, ["flattened", "serialized"]]);
});

test("a service name is printed without its secret or control characters", async () => {
  const { stdout } = await runAudit(
    { "a.jsonl": toJsonLines([toSpans({ "service.name": `\x1b[2J ${env.args}` }, "")]) },
    [],
  );
  expect(stdout).toContain("Service \\u001b[2J [REDACTED");
});

test("every field of a metric is searched", async () => {
  const createAttributes = (name) => toAttributes({ note: env[name] });
  const dataPoints = [
    { attributes: createAttributes("args") },
    { exemplars: [{ filteredAttributes: createAttributes("result") }] },
  ];
  const metrics = [
    { name: "calls", histogram: { dataPoints } },
    { name: "idle", description: env.prompt, metadata: createAttributes("metadata") },
  ];
  const resourceMetrics = [
    { resource: { attributes: createAttributes("header") }, scopeMetrics: [{ metrics }] },
  ];
  const { report } = await runAudit({ "metrics.json": JSON.stringify({ resourceMetrics }, null, 2) });
  expect(listEntryPoints(report)).toEqual(
    ["args", "header", "metadata", "prompt", "result"].map((name) => `${name} other`),
  );
  expect(report.records).toBe(3);
});

test("--pii reports personal data, without printing it or giving it a guessable fingerprint", async () => {
  const address = "someone@example.com";
  const files = {
    "a.jsonl": toJsonLines([{ id: "1", name: `mail ${address}`, input: `write to ${address}` }]),
  };
  expect((await runAudit(files)).status).toBe(0);
  const [first, second] = [await runAudit(files, ["--json", "--pii"]), await runAudit(files, ["--pii"])];
  expect(first).toMatchObject({ status: 2, report: { findings: [{ kind: "email", entered: "message" }] } });
  expect(second.stdout).toContain("1 personal value in 1 record.");
  expect(first.stdout + second.stdout).not.toMatch(/someone|Rotate/);
  expect(second.stdout).not.toContain(first.report.findings[0].fingerprint);
});

const toPage = (meta, row = { input: null }) =>
  JSON.stringify({ data: [{ id: "1", traceId: "t", ...row }], meta }, null, 2);

test.each([
  ["no input or output", [toPage({}, {})], /0\.json has no input or output.*fields parameter/],
  ["a cursor", [toPage({ cursor: "a" }), toPage({ cursor: "b" })], /1\.json has a cursor/],
  [
    "a missing page",
    [1, 3].map((page) => toPage({ page, totalPages: 3 })),
    /page 2 is the first that is missing/,
  ],
  ["a CSV without content columns", ["id,traceId,name\n1,t,a\n"], /no input or output/],
])("a Langfuse export with %s exits 1 and names the cause", async (_, contents, expected) => {
  const files = Object.fromEntries(contents.map((content, index) => [`${index}.json`, content]));
  const { status, stdout, stderr } = await runAudit(files, []);
  expect(stderr).toMatch(expected);
  expect(stderr).toContain("TRACES_INCOMPLETE");
  expect(stdout).not.toContain("No secrets");
  expect(status).toBe(1);
});

test.each([
  [[{ cursor: null }, { cursor: "a" }]],
  [[2, 1].map((page) => ({ page, totalPages: 2 }))],
  [[{ page: 1, totalPages: 0 }]],
])("all pages of a query, in any order, are complete (%#)", async (metas) => {
  const { status, report } = await runAudit(
    Object.fromEntries(metas.map((meta, index) => [`${index}.json`, toPage(meta)])),
  );
  expect([status, report.problems]).toEqual([0, []]);
});
