import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTempDirectory } from "@spanward/testing/directories";
import { expect, test } from "vitest";
import { getAttribute, readTraces } from "./index.ts";
import { readJsonDocuments } from "./json.ts";

async function readContent(content, name = "traces") {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, content);
  const records = [];
  try {
    for await (const record of readTraces(path)) records.push(record);
    return { records };
  } catch (error) {
    return { records, error };
  }
}

const attributes = (key, stringValue) => [{ key, value: { stringValue } }];
const createOtlpDocument = (groups, spans) => ({
  resourceSpans: Array.from({ length: groups }, (_, group) => ({
    resource: { attributes: attributes("service.name", `service ${group}`) },
    scopeSpans: [
      {
        scope: { name: "scope" },
        spans: Array.from({ length: spans }, (_, index) => ({
          traceId: `${group}`,
          spanId: `${index}`,
          startTimeUnixNano: "1798896432002000500",
          attributes: [...attributes("text", 'é"😀\n'.repeat(20)), { key: "seq", value: { intValue: "7" } }],
        })),
      },
    ],
  })),
});

test("a document yields the same records on one line, indented, or in an array", async () => {
  const document = createOtlpDocument(3, 700);
  const { records } = await readContent(JSON.stringify(document));
  expect(records).toHaveLength(2100);
  expect(records[2099]).toMatchObject({
    traceId: "2",
    spanId: "699",
    startTime: 1798896432002,
    attributes: { seq: 7 },
    fields: { resource: { attributes: { "service.name": "service 2" } } },
  });
  expect(await readContent(JSON.stringify(document, null, 2))).toEqual({ records });
  expect(await readContent(`\ufeff\r\n${JSON.stringify([document], null, "\t")}`)).toEqual({ records });
});

test("a long line is yielded in parts before it is fully read", async () => {
  const text = JSON.stringify(createOtlpDocument(1, 500));
  let offset = 0;
  async function* yieldChunks() {
    for (; offset < text.length; offset += 1000) yield text.slice(offset, offset + 1000);
  }
  const parts = [];
  for await (const part of readJsonDocuments(yieldChunks(), 5000))
    parts.push({ sent: offset, spans: part.resourceSpans[0].scopeSpans[0].spans.length });
  expect(parts.reduce((sum, { spans }) => sum + spans, 0)).toBe(500);
  expect(Math.max(...parts.map(({ spans }) => spans))).toBeLessThan(30);
  expect(parts[0].sent).toBeLessThan(10_000);
});

test.each([
  { attributes: { "spanward.journal.seq": "7" } },
  JSON.stringify({ attributes: JSON.stringify({ "spanward.journal.seq": "7" }) }),
  { "attributes.spanward.journal.seq": "7" },
  { "spanward.journal.seq": "7" },
])("an attribute is found wherever Langfuse put it (%#)", async (metadata) => {
  const { records } = await readContent(JSON.stringify({ id: "o", trace_id: "t", metadata }));
  expect(getAttribute(records[0], "spanward.journal.seq")).toBe("7");
});

test.each([
  { trace: { id: "t", timestamp: "2027-01-02T03:04:05Z" }, observations: [{ id: "o", traceId: "t" }] },
  { id: "t", timestamp: "2027-01-02 03:04:05.000000", observations: [{ id: "o" }] },
])("one trace comes with its observations (%#)", async (trace) => {
  expect((await readContent(JSON.stringify(trace))).records).toMatchObject([
    { traceId: "t", spanId: undefined, startTime: Date.UTC(2027, 0, 2, 3, 4, 5) },
    { traceId: "t", spanId: "o" },
  ]);
});

test("CSV accepts semicolons, header variants, blank rows and a repeated column, and ignores an ambiguous date", async () => {
  const { records } = await readContent(
    'ID; Time Stamp;input;input\r\n;;;\r\n  \r\nt;1/2/27 3:04;"a;\nb";c, d\r\n',
  );
  expect(records).toMatchObject([
    { traceId: "t", startTime: undefined, fields: { input: "a;\nb", "input 4": "c, d" } },
  ]);
});

test.each(
  [
    ["", "it is empty"],
    ["private,words\n1,2\n", "not the header of a Langfuse CSV export"],
    ['id,input\n1,"private\n', "is not valid CSV"],
    ["id,input\n1,a\n2,private,more\n", "row 3 has more or fewer cells"],
    ['{"id":"1","input":"private', "truncated on line 1"],
    ['[\n{"id": private}\n]', "not valid between lines 1 and 3"],
    ['{"id":"1","input":1}\nprivate\nprivate\n', "line 2 is not valid JSON, nor are 1 more"],
    ['{"private":1}', "neither OTLP"],
    ['{"resourceSpans":[{"instrumentationLibrarySpans":[]}]}', "neither OTLP"],
    [`${"[".repeat(100_000)}${"]".repeat(100_000)}`, "too deep"],
    [Buffer.from('\ufeff{"private":1}', "utf16le"), "not UTF-8 text"],
    [gzipSync("private"), "end a gzip file's name in .gz"],
    [gzipSync('{"id":"1","input":"private"}').subarray(0, 20), "gzip is damaged", "a.gz"],
  ].map(([content, message, name]) => ({ content, message, name })),
)("bad input: $message", async ({ content, message, name }) => {
  const { error } = await readContent(content, name);
  expect(error).toMatchObject({ name: "TraceError", message: expect.stringContaining(message) });
  expect(error.message).not.toMatch(/(?<!\/)private/);
});

const ROW = '{"id":"1","input":"a"}';

test.each([
  ["truncated at its end", '{"id":"0","input":"private'],
  ["truncated after a colon", '{"id":"0","input":'],
  ["truncated at its start", 'private","output":1}'],
  ["a log message", "[INFO] private export started"],
  ["NUL bytes", "\0".repeat(100)],
  ["longer than one read", `{"id":"${"private ".repeat(100_000)}`],
])("JSON Lines whose first line is %s lose only that line", async (_, firstLine) => {
  for (const rowCount of [1, 50]) {
    const { records, error } = await readContent(`${firstLine}\n${`${ROW}\r\n`.repeat(rowCount)}`);
    expect(records).toHaveLength(rowCount);
    expect(error.message).toMatch(/: line 1 is not valid JSON\.$/);
  }
});

test.each([
  `[\n${ROW}\n,\n${ROW}\n]`,
  `{"data":[\n${ROW},\n${ROW}\n\n]}`,
  `{\n"id":"1","input":"a"\n}\n${ROW}\n`,
  `[\n${ROW}\n]\n${ROW}`,
  `${ROW}\r${ROW}\r`,
])("valid JSON with a row on its own line is read whole (%#)", async (content) => {
  expect(await readContent(content)).toEqual({ records: [expect.anything(), expect.anything()] });
});

test("a document whose first single-line row ends the inspected lines is not JSON Lines", async () => {
  for (let rowCount = 28; rowCount < 36; rowCount++) {
    const { records, error } = await readContent(`[\n${`${ROW},\n`.repeat(rowCount)}${ROW}\n]`);
    expect([records.length, error]).toEqual([rowCount + 1, undefined]);
  }
});

test.each([
  ["a sep= line", 'sep=;\r\nid;input\r\nt;"a,b"\r\n'],
  ["a sep= line with an unusual delimiter", "\ufeffsep=^\nid^input\nt^a,b\n"],
  ["title rows", '[Export] "traces; May\nInput\n,,\n\nid,input\nt,"a,b"\n'],
  ["a title row and CR line ends", "Traces\rid\tinput\rt\ta,b\r"],
])("CSV is read after %s", async (_, content) => {
  expect(await readContent(content)).toMatchObject({ records: [{ traceId: "t", fields: { input: "a,b" } }] });
});

test("a CSV error counts the lines before the header", async () => {
  expect((await readContent('Title\n\nid,input\n1,"a')).error.message).toContain("line 4 is not valid CSV");
});
