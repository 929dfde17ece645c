import { createHmac, randomBytes } from "node:crypto";
import { readTraces, TraceError } from "../traces/index.ts";
import {
  ADVICE_BY_CATEGORY,
  isPersonalData,
  PERSONAL_DATA_ADVICE,
  type ReportedCategory,
  ROTATION_ADVICE,
  toReportedCategory,
} from "./advice.ts";
import { SOURCE_CATEGORIES } from "./categories.ts";
import { CompletenessCheck } from "./completeness.ts";
import { SecretScanner } from "./scanner.ts";
import { type ServiceReport, ServiceTable } from "./services.ts";
import { addOccurrences, type SecretSummary } from "./summary.ts";

export interface AuditFinding {
  kind: string;
  fingerprint: string;
  /** The names of the audit's environment variables that contain this secret. */
  variables: string[];
  entered: ReportedCategory;
  enteredAt: { field: string; span: string | null; trace: string | null };
  places: ReportedCategory[];
  traces: string[];
  files: string[];
  /** The `service.name` of each record that contains it; null for a record without one. */
  services: (string | null)[];
  records: number;
  firstSeen: string | null;
  lastSeen: string | null;
  advice: string;
}

export interface AuditReport {
  /** Whether everything was read and no secret was found. */
  ok: boolean;
  records: number;
  findings: AuditFinding[];
  services: ServiceReport[];
  /** The names of the services that have `uncoveredRecords`. */
  uncoveredServices: (string | null)[];
  ignored: number;
  problems: { code: string; message: string }[];
}

export interface AuditOptions {
  /** Fingerprints to leave out, such as those of keys that were rotated. */
  ignore: string[];
  fingerprintKey: string | undefined;
  /** Whether to report personal data too. */
  pii: boolean;
  env: Record<string, string | undefined>;
  /** Called with the total number of bytes read from all files. */
  onProgress(bytes: number): void;
}

// Makes fingerprints stable across runs, which is safe only for secrets that cannot be guessed.
const DEFAULT_FINGERPRINT_KEY = "spanward audit fingerprint 1";
const GUESSABLE_KIND = /pass|basic|^(?:known-)?secret$|^credential/;

export async function auditTraces(files: string[], options: AuditOptions): Promise<AuditReport> {
  const scanner = new SecretScanner(options.fingerprintKey ?? DEFAULT_FINGERPRINT_KEY, options.pii);
  const serviceTable = new ServiceTable();
  const completeness = new CompletenessCheck();
  const summaries = new Map<string, SecretSummary>();
  const problems: AuditReport["problems"] = [];
  let records = 0;
  let bytes = 0;
  for (const file of new Set(files)) {
    const startOffset = bytes;
    const onProgress = (fileOffset: number) => {
      bytes = startOffset + fileOffset;
      options.onProgress(bytes);
    };
    try {
      for await (const record of readTraces(file, {
        onProgress,
        onPage: (meta) => completeness.addPage(file, meta),
      })) {
        records++;
        completeness.addRecord(file, record);
        const service = serviceTable.addRecord(record);
        const occurrences = scanner.findOccurrences(record);
        if (occurrences.length > 0) addOccurrences(summaries, occurrences, record, file, service);
      }
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
      problems.push({ code: error.code, message: error.message });
    }
  }
  if (scanner.failureCount > 0) {
    problems.push({ code: "TRACES_MALFORMED", message: "Some values were too deep or too long to search." });
  }
  for (const message of completeness.listProblems()) problems.push({ code: "TRACES_INCOMPLETE", message });
  const sanitize = createSanitizer(summaries, scanner);
  const findings = createFindings(summaries, scanner, sanitize, options);
  const services = serviceTable.toReports(findings, sanitize);
  return {
    ok: findings.length + problems.length === 0,
    records,
    findings,
    services,
    uncoveredServices: services
      .filter(({ uncoveredRecords }) => uncoveredRecords > 0)
      .map(({ name }) => name),
    ignored: summaries.size - findings.length,
    problems,
  };
}

/** Returns a function that removes secrets from a name or id that came from the input. */
function createSanitizer(
  summaries: Map<string, SecretSummary>,
  scanner: SecretScanner,
): (text: string) => string {
  const sanitizedTexts = new Map<string, string>();
  return (text) => {
    const sanitized =
      sanitizedTexts.get(text) ?? scanner.sanitize(text, (fingerprint) => summaries.has(fingerprint));
    sanitizedTexts.set(text, sanitized);
    return sanitized;
  };
}

function createFindings(
  summaries: Map<string, SecretSummary>,
  scanner: SecretScanner,
  sanitize: (text: string) => string,
  options: AuditOptions,
): AuditFinding[] {
  const variables = Object.entries(options.env).flatMap(([name, value]) =>
    scanner.findSecrets(name, value).map(({ fingerprint }) => ({ name, fingerprint })),
  );
  const runKey = randomBytes(32);
  const rekeyFingerprint = (fingerprint: string) =>
    createHmac("sha256", runKey).update(fingerprint).digest("hex").slice(0, fingerprint.length);
  const formatTime = (time: number) => new Date(time).toJSON() as string | null;

  function toFinding(fingerprint: string, summary: SecretSummary): AuditFinding {
    const { kind, entryPoint } = summary;
    const isGuessable = GUESSABLE_KIND.test(kind) || isPersonalData(kind);
    const entered = toReportedCategory(entryPoint.category);
    const categories = SOURCE_CATEGORIES.filter((category) => summary.categories.has(category));
    return {
      kind,
      fingerprint: isGuessable && !options.fingerprintKey ? rekeyFingerprint(fingerprint) : fingerprint,
      variables: variables.filter((variable) => variable.fingerprint === fingerprint).map(({ name }) => name),
      entered,
      enteredAt: {
        field: sanitize(entryPoint.field),
        span: entryPoint.span === undefined ? null : sanitize(entryPoint.span),
        trace: entryPoint.traceId === undefined ? null : sanitize(entryPoint.traceId),
      },
      places: [...new Set(categories.map(toReportedCategory))],
      traces: [...summary.traces].map(sanitize),
      files: [...summary.files],
      services: [...new Set([...summary.services].map((name) => name && sanitize(name)))],
      records: summary.recordCount,
      firstSeen: formatTime(summary.firstTime),
      lastSeen: formatTime(summary.lastTime),
      advice: isPersonalData(kind)
        ? PERSONAL_DATA_ADVICE
        : `${ROTATION_ADVICE} ${ADVICE_BY_CATEGORY[entered]}`,
    };
  }

  return [...summaries]
    .filter(([fingerprint]) => !options.ignore.includes(fingerprint))
    .sort(([, a], [, b]) => compareSummaries(a, b))
    .map(([fingerprint, summary]) => toFinding(fingerprint, summary));
}

/** Orders by the entry point's category, and then by the first occurrence. */
function compareSummaries(a: SecretSummary, b: SecretSummary): number {
  const getOrder = ({ entryPoint }: SecretSummary) => SOURCE_CATEGORIES.indexOf(entryPoint.category);
  // Two unknown times are both Infinity, and their difference is NaN.
  return getOrder(a) - getOrder(b) || a.firstTime - b.firstTime || 0;
}
