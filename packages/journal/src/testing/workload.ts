// Valid journals for benchmarks, generated without the product's code.
import { hash, randomUUID } from "node:crypto";

const hashToHex = (seed: string, length: number) => hash("sha256", seed).slice(0, length);
const ACTIONS = ["charge_card", "lookup_customer", "fetch_page", "refund", "send_receipt"];
const [PASSPORT, MANDATE] = ["passport", "mandate"].map((name) => `sha256:${hashToHex(name, 64)}`);

/** A decision or an outcome, as the gate would append it. */
export function createGateBody(index: number) {
  const digits = hashToHex(`${index}`, 64);
  const common = { id: randomUUID(), agent: "payments", tenant: `hmac:${hashToHex(`${index % 50}`, 32)}` };
  if (index % 4 === 3)
    return { type: "outcome", ...common, outcome: "ok", result: `hmac:${digits.slice(32)}` } as const;
  const denied = index % 10 === 0;
  return {
    type: "decision",
    ...common,
    passport: `${PASSPORT}`,
    mandate: `${MANDATE}`,
    action: ACTIONS[index % ACTIONS.length],
    args: `hmac:${digits.slice(32)}`,
    facts: { when: "held", system: "api.stripe.com", amounts: { eur_cents: (index * 7919) % 60_000 } },
    decision: denied ? "deny" : "allow",
    check: denied ? "limits" : undefined,
    code: denied ? "LIMIT_EXCEEDED" : "ALLOWED",
    trace_id: digits.slice(0, 32),
    span_id: digits.slice(16, 32),
  } as const;
}

/** Another program's record: nested, with fractions and text that is not ASCII. */
const createForeignBody = (index: number) => ({
  agent_id: "tenders.v1",
  action: { type: "read:page", target: `host-${index % 97}.example.com`, reason: "в пределах поручения" },
  decision: "allow",
  order_id: `ord-${index >> 4}`,
  model: { mode: "external", tokens_in: (index * 31) % 9000, tokens_out: (index * 17) % 2000 },
  cost: ((index * 13) % 1000) / 8,
  tags: ["eu", index % 2 === 0],
  result_ref: `sha256:${hashToHex(`${index}`, 64)}`,
});

const sortKeys = (_key: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const serializeCanonically = (value: unknown) => JSON.stringify(value, sortKeys);
/** As Python's `json.dumps` writes it: spaced, in the order given, and all in ASCII. */
const serializeLikePython = (value: unknown) =>
  JSON.stringify(value, null, 1)
    .replace(/,\n */g, ", ")
    .replace(/\n */g, "")
    .replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export const WORKLOADS = {
  "The gate's records": { body: createGateBody, serialize: serializeCanonically },
  "Other records, canonical": { body: createForeignBody, serialize: serializeCanonically },
  "Other records, as Python spells them": { body: createForeignBody, serialize: serializeLikePython },
};

const DISTINCT_BODIES = 5000;

/** Yields a journal of `records` records in chunks. Bodies repeat for speed, but every line is unique. */
export function* generateJournalText(
  records: number,
  { body, serialize } = WORKLOADS["The gate's records"] as Workload,
) {
  const templates = Array.from({ length: DISTINCT_BODIES }, (_, index) => {
    const ts = new Date(1.8e12 + index * 37).toISOString();
    const record = { ...body(index), v: 1, ts, prev_hash: "@", seq: "#" };
    return {
      hashed: serializeCanonically(record).split(/@|"#"/),
      line: serialize({ ...record, hash: "%" }).split(/(@|"#"|%)/),
    };
  });
  let previous = `sha256:${"0".repeat(64)}`;
  for (let first = 0; first < records; first += DISTINCT_BODIES) {
    let text = "";
    for (const [index, { hashed, line }] of templates.slice(0, records - first).entries()) {
      const seq = first + index;
      const recordHash = `sha256:${hash("sha256", `${hashed[0]}${previous}${hashed[1]}${seq}${hashed[2]}`)}`;
      for (const part of line)
        text += part === "@" ? previous : part === "%" ? recordHash : part === '"#"' ? seq : part;
      text += "\n";
      previous = recordHash;
    }
    yield text;
  }
}

type Workload = (typeof WORKLOADS)[keyof typeof WORKLOADS];
