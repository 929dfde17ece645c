import { colorize, printTable } from "@spanward/common/terminal";
import { escapeControlCharacters, formatCount, formatNumber } from "@spanward/common/text";
import {
  ADVICE_BY_CATEGORY,
  COVERAGE_ADVICE,
  isPersonalData,
  PERSONAL_DATA_ADVICE,
  type ReportedCategory,
} from "./advice.ts";
import type { AuditFinding, AuditReport } from "./audit.ts";

const MAX_PRINTED_TRACES = 3;
const MAX_SPAN_NAME_LENGTH = 80;

const formatCategory = (category: ReportedCategory) =>
  category === "other" ? "other field" : category.replace("-", " ");
const formatTime = (time: string | null) =>
  time?.slice(0, "YYYY-MM-DDThh:mm:ss".length).replace("T", " ") ?? "unknown";
const formatService = (name: string | null) => name ?? "(no service.name)";

export function printReport(report: AuditReport): void {
  const { findings, services, records, problems } = report;
  if (findings.length > 0) {
    printFindingsByService(report);
    console.log(colorize("bold", "Where"));
    for (const finding of findings) printLocations(finding);
    printAdvice(findings);
  }
  if (records > 0 || problems.length === 0) console.log(formatSummary(report));
  printUncoveredServices(services);
  for (const { code, message } of problems)
    console.error(escapeControlCharacters(`spanward: ${message} (${code})`));
}

function printFindingsByService({ findings, services }: AuditReport): void {
  const rows = new Map(
    findings.map(({ fingerprint, kind, entered, traces, firstSeen, lastSeen }) => [
      fingerprint,
      [
        fingerprint,
        kind,
        formatCategory(entered),
        `${traces.length}`,
        formatTime(firstSeen),
        formatTime(lastSeen),
      ],
    ]),
  );
  const hasNames = services.some(({ name }) => name !== null);
  for (const { name, findings: fingerprints } of services) {
    if (fingerprints.length === 0) continue;
    if (hasNames) console.log(colorize("bold", escapeControlCharacters(`Service ${formatService(name)}`)));
    printTable(
      ["Fingerprint", "Kind", "Entered as", "Traces", "First seen (UTC)", "Last seen (UTC)"],
      fingerprints.map((fingerprint) => rows.get(fingerprint) ?? []),
    );
    console.log();
  }
}

function printAdvice(findings: AuditFinding[]): void {
  const secrets = findings.filter(({ kind }) => !isPersonalData(kind));
  console.log(`\n${colorize("bold", "What to do")}`);
  if (secrets.length > 0) console.log("Rotate each secret, then delete its traces. To close each way in:");
  for (const category of new Set(secrets.map(({ entered }) => entered)))
    console.log(`  ${formatCategory(category)}: ${ADVICE_BY_CATEGORY[category]}`);
  if (secrets.length < findings.length) console.log(`Personal data: ${PERSONAL_DATA_ADVICE}`);
  console.log();
}

function formatSummary({ findings, records, ignored, problems }: AuditReport): string {
  const personalCount = findings.filter(({ kind }) => isPersonalData(kind)).length;
  const counts = [
    findings.length > personalCount && formatCount(findings.length - personalCount, "secret"),
    personalCount > 0 && formatCount(personalCount, "personal value"),
  ].filter((count) => count !== false);
  const emptySummary = problems.length > 0 ? "Incomplete: nothing found" : "No secrets";
  const found = counts.length > 0 ? colorize("red", counts.join(" and ")) : emptySummary;
  const notes = `${ignored > 0 ? `; ${ignored} ignored` : ""}${problems.length > 0 ? "; some input was not read" : ""}`;
  return `${found} in ${formatCount(records, "record")}${notes}.`;
}

function printUncoveredServices(services: AuditReport["services"]): void {
  const uncovered = services.filter(({ uncoveredRecords }) => uncoveredRecords > 0);
  if (uncovered.length === 0) return;
  console.log(`\n${colorize("bold", "Services without spanward.version and spanward.policy.hash")}`);
  for (const { name, records, uncoveredRecords } of uncovered)
    console.log(
      escapeControlCharacters(
        `  ${formatService(name)}: ${formatNumber(uncoveredRecords)} of ${formatCount(records, "record")}`,
      ),
    );
  console.log(COVERAGE_ADVICE);
}

function printLocations({ fingerprint, variables, entered, enteredAt, places, traces }: AuditFinding): void {
  const otherCategories = places.filter((category) => category !== entered).map(formatCategory);
  const overflowNote =
    traces.length > MAX_PRINTED_TRACES ? ` and ${traces.length - MAX_PRINTED_TRACES} more (see --json)` : "";
  const lines = [
    `${enteredAt.field}${enteredAt.span === null ? "" : ` of "${enteredAt.span.slice(0, MAX_SPAN_NAME_LENGTH)}"`}`,
    otherCategories.length > 0 && `also in: ${otherCategories.join(", ")}`,
    variables.length > 0 && `same as: ${variables.map((name) => `$${name}`).join(", ")}`,
    traces.length > 0 && `traces: ${traces.slice(0, MAX_PRINTED_TRACES).join(", ")}${overflowNote}`,
  ].filter((line) => line !== false);
  console.log(
    `${fingerprint}  ${lines.map(escapeControlCharacters).join(`\n${" ".repeat(fingerprint.length + 2)}`)}`,
  );
}
