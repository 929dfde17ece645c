import type { OperatorDesk } from "spanward/gate";
import type { Head, JournalRecord } from "spanward/journal";

export const DEFAULT_PAGE_SIZE = 100;

/** The maximum number of records that one page scans, regardless of how many match. */
export const MAX_SCANNED_RECORDS = 5000;

interface PageSource extends Pick<OperatorDesk, "getRevokedRanges"> {
  journal: Pick<OperatorDesk["journal"], "head" | "refresh" | "read">;
}

export interface PageQuery {
  /** The `seq` to start at: the previous page's `next`. */
  cursor?: number | undefined;
  /** Default `DEFAULT_PAGE_SIZE`. */
  limit?: number | undefined;
  /** Default `newest`. */
  order?: "newest" | "oldest" | undefined;
  agent?: string | undefined;
  tenantDigest?: string | undefined;
  type?: string | undefined;
  decision?: string | undefined;
  action?: string | undefined;
  /** A call id or an order id. */
  id?: string | undefined;
  /** Matches the order's own records and the decisions within it. */
  orderId?: string | undefined;
  traceId?: string | undefined;
  /** The time range [`since`, `until`). */
  since?: Date | string | undefined;
  until?: Date | string | undefined;
}

export interface Page {
  records: JournalRecord[];
  /** Undefined on the last page. Other pages may have fewer than `limit` records, or none. */
  next: number | undefined;
  head: Head;
}

/**
 * Reads one page of the records that match `query`. Scans at most `MAX_SCANNED_RECORDS`, regardless of the
 * cursor and the journal's length.
 */
export async function readPage(source: PageSource, query: PageQuery = {}): Promise<Page> {
  const { journal } = source;
  const { cursor, limit = DEFAULT_PAGE_SIZE, since, until } = query;
  const newestFirst = query.order !== "oldest";
  await journal.refresh();
  const { head } = journal;
  let fromSeq = since === undefined ? 0 : await findFirstSeqAtTime(source, since, head);
  let toSeq = until === undefined ? head.seq : (await findFirstSeqAtTime(source, until, head)) - 1;
  if (newestFirst) toSeq = Math.min(toSeq, cursor ?? toSeq);
  else fromSeq = Math.max(fromSeq, cursor ?? fromSeq);

  const matches = createRecordFilter(query);
  const records: JournalRecord[] = [];
  let scannedCount = 0;
  if (fromSeq <= toSeq) {
    for await (const record of journal.read({ fromSeq, toSeq, newestFirst })) {
      if (records.length >= limit || scannedCount >= MAX_SCANNED_RECORDS)
        return { records, next: record.seq, head };
      scannedCount++;
      if (matches(record)) records.push(record);
    }
  }
  return { records, next: undefined, head };
}

/** Yields all records that match `query`, one page at a time. */
export async function* readMatches(
  source: PageSource,
  query: PageQuery = {},
): AsyncIterable<JournalRecord[]> {
  let { cursor } = query;
  do {
    const page = await readPage(source, { ...query, cursor, limit: MAX_SCANNED_RECORDS });
    yield page.records;
    cursor = page.next;
  } while (cursor !== undefined);
}

function createRecordFilter({
  agent,
  tenantDigest,
  type,
  decision,
  action,
  id,
  orderId,
  traceId,
}: PageQuery) {
  const fields = { agent, tenant: tenantDigest, type, decision, action, id, trace_id: traceId };
  const expectedFields = Object.entries(fields).filter(([, value]) => value !== undefined);
  return (record: Record<string, unknown>) =>
    expectedFields.every(([field, value]) => record[field] === value) &&
    (orderId === undefined || record.order === orderId || record.id === orderId);
}

/**
 * Binary search for the first `seq` whose timestamp is at least `time`. A revoked record uses the timestamp
 * of the record that revoked it.
 */
async function findFirstSeqAtTime(source: PageSource, time: Date | string, head: Head): Promise<number> {
  const targetMs = new Date(time).getTime();
  const revokedRanges = source.getRevokedRanges();
  let low = 0;
  let high = head.seq + 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    let isBeforeTarget = false;
    const revokedRange = revokedRanges.find(({ fromSeq, endSeq }) => fromSeq <= middle && middle < endSeq);
    const seq = revokedRange?.endSeq ?? middle;
    for await (const { ts } of source.journal.read({ fromSeq: seq, toSeq: seq }))
      isBeforeTarget = Date.parse(ts) < targetMs;
    if (isBeforeTarget) low = middle + 1;
    else high = middle;
  }
  return low;
}
