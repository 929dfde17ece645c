import { once } from "node:events";
import { Readable } from "node:stream";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { JournalError } from "spanward/journal";
import { readMatches, readPage } from "../../service/journal-pages.ts";
import type { PanelContext, PanelEnv } from "../context.ts";
import { renderPage } from "../render.tsx";
import { Chart } from "./chart.tsx";
import { type Filters, parseFilters, toPageQuery } from "./filters.ts";
import type { DecisionHistogram } from "./histogram.ts";
import { JournalPage, PAGE_SIZE, RecordPage, Results } from "./page.tsx";
import { type BackgroundVerifier, VerificationSummary } from "./verification.tsx";

const MAX_BUFFERED_CHUNKS = 4;

/**
 * Streams `chunks` as an attachment. Awaits the first chunk, so that an early failure returns an error page
 * instead of a truncated file.
 */
async function sendDownload(c: PanelContext, name: string, type: string, chunks: AsyncIterable<Uint8Array>) {
  const stream = Readable.from(chunks, { objectMode: false, signal: c.req.raw.signal });
  await once(stream, "readable");
  // The default strategy counts chunks against a limit in bytes, and would buffer a whole export for a slow
  // client.
  const body = Readable.toWeb(stream, { strategy: { highWaterMark: MAX_BUFFERED_CHUNKS } });
  return c.body(body as ReadableStream, 200, {
    "Content-Type": type,
    "Content-Disposition": `attachment; filename="${name}"`,
  });
}

async function searchRecords({ var: { operatorActions, tenants } }: PanelContext, filters: Filters) {
  const page = await readPage(operatorActions.desk, { ...toPageQuery(filters, tenants), limit: PAGE_SIZE });
  const ids = page.records.flatMap((record) => (record.type === "operator" && record.id) || []);
  const calls = await Promise.all(ids.map((id) => operatorActions.desk.getRequestSummary(id)));
  const toolNames = new Map<string, string | undefined>();
  for (const record of page.records) {
    const digest = record.type === "decision" ? record.action_digest : undefined;
    if (digest && !toolNames.has(digest))
      toolNames.set(
        digest,
        await operatorActions.desk.journal.readAttachment("names", digest).catch(ignoreCorruption),
      );
  }
  return { ...page, calls: calls.filter((call) => call !== undefined), toolNames };
}

/**
 * Ignores JOURNAL_BROKEN, so that the page that reports the corrupt record still renders. Rethrows other
 * errors.
 */
function ignoreCorruption(error: unknown): undefined {
  if (!(error instanceof JournalError && error.code === "JOURNAL_BROKEN")) throw error;
}

export function createJournalRoutes(
  location: string,
  histogram: DecisionHistogram,
  verifier: BackgroundVerifier,
) {
  async function buildSummary(c: PanelContext, filters: Filters) {
    const range = filters.range ?? "day";
    const chart = <Chart range={range} {...(await histogram.getBars(range, filters))} />;
    return {
      range,
      chart,
      verification: (
        <VerificationSummary state={verifier.state} head={c.var.operatorActions.desk.journal.head} />
      ),
    };
  }

  return new Hono<PanelEnv>()
    .get("/journal", async (c) => {
      const { filters, problem } = parseFilters(c.req.query());
      const [result, agents] = await Promise.all([
        searchRecords(c, filters).catch(ignoreCorruption),
        c.var.operatorActions.desk.agents(),
      ]);
      verifier.startIfDue();
      const page = (
        <JournalPage {...{ filters, problem, agents, result }} {...(await buildSummary(c, filters))} />
      );
      return renderPage(c, page, problem ? 400 : 200);
    })
    .get("/journal/summary", async (c) => {
      const parts = await buildSummary(c, parseFilters(c.req.query()).filters);
      return renderPage(c, [parts.chart, parts.verification]);
    })
    .get("/journal/rows", async (c) => {
      const { filters } = parseFilters(c.req.query());
      return renderPage(c, <Results result={await searchRecords(c, filters)} filters={filters} />);
    })
    .get("/journal/records/:seq{\\d{1,15}}", async (c) => {
      const seq = Number(c.req.param("seq"));
      const [record] = (await readPage(c.var.operatorActions.desk, { cursor: seq, limit: 1 })).records;
      if (record?.seq !== seq) throw new HTTPException(404, { message: "The journal has no such record." });
      return renderPage(c, <RecordPage record={record} />);
    })
    .get("/journal/export/:format{(?:sealed|csv|jsonl)}", async (c) => {
      const { streamCsv, streamJsonLines, streamSealedCopy } = await import("./export.ts");
      const { operatorActions } = c.var;
      const { journal } = operatorActions.desk;
      const { filters, problem } = parseFilters(c.req.query());
      if (problem) throw new HTTPException(400, { message: problem });
      const name = `journal-${new Date(journal.now()).toISOString().slice(0, 10)}`;
      const format = c.req.param("format");
      if (format === "sealed")
        return sendDownload(c, `${name}.tar.gz`, "application/gzip", streamSealedCopy(location, name));
      const pages = readMatches(c.var.operatorActions.desk, {
        ...toPageQuery(filters, c.var.tenants),
        order: "oldest",
      });
      return format === "csv"
        ? sendDownload(
            c,
            `${name}.csv`,
            "text/csv; charset=utf-8",
            streamCsv(pages, await operatorActions.createNameResolver()),
          )
        : sendDownload(c, `${name}.jsonl`, "application/jsonl", streamJsonLines(pages));
    });
}
