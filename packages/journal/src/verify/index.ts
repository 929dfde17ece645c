import { parsePublicKey } from "../core/checkpoint.ts";
import { JournalError } from "../core/errors.ts";
import { RECORDS_FILE } from "../core/format.ts";
import { LineTooLongError, verifyBlocks } from "./blocks.ts";
import { ChainVerifier } from "./chain-verifier.ts";
import { AnchorCheck } from "./checks/anchors.ts";
import { CheckpointCheck } from "./checks/checkpoint.ts";
import { checkDocuments, MissingDocumentCheck, readDocument } from "./checks/documents.ts";
import { AcceptedLossCheck } from "./checks/losses.ts";
import { SemanticCheck } from "./checks/semantics.ts";
import type { Finding, Verification, VerifyOptions } from "./checks/types.ts";
import { type CheckResult, formatCount } from "./checks/verified-range.ts";
import { WitnessCheck } from "./checks/witnesses.ts";
import { LINE_TOO_LONG, TORN_LINE } from "./diagnose.ts";
import { openInput } from "./input.ts";

const EMPTY: Finding = {
  code: "EMPTY",
  message: "The journal is empty. It has no record at all, not even a first one.",
};

const RECORDS_DELETED: Finding = {
  code: "EMPTY",
  message: `${RECORDS_FILE} was deleted. The directory still has the journal's checkpoint, keys, documents or snapshot.`,
};

/**
 * Verifies a journal's chain, and checks it against the key, anchors and witnesses in `options`. A broken
 * journal is reported in the result. Throws only if the journal cannot be read or an option is invalid.
 */
export async function verifyJournal(options: VerifyOptions): Promise<Verification> {
  const key = options.key === undefined ? undefined : parsePublicKey(options.key.trim());
  if (options.key !== undefined && !key) {
    throw new JournalError(
      "JOURNAL_INVALID_OPTION",
      'The key is not a journal\'s public key. Give all of what "spanward export" printed: spanward/<id>+<8 hex digits>+<base64>.',
    );
  }
  const anchors = new AnchorCheck([...(options.anchors ?? [])]);
  const input = await openInput(options.journal, key !== undefined);
  const chain = new ChainVerifier(async (identity) => [
    new CheckpointCheck(identity, options.checkpoint ?? input.checkpoint, key),
    anchors,
    ...(options.witnesses ? [await WitnessCheck.load(options.witnesses, identity?.id)] : []),
    ...(await checkDocuments(input)),
    ...(identity && input.listDocuments ? [new MissingDocumentCheck(input)] : []),
    ...(identity ? [new AcceptedLossCheck()] : []),
    new SemanticCheck(
      identity !== undefined,
      options.inspector?.({ readDocument: (hash) => readDocument(input, hash) }),
    ),
  ]);
  if (input.isDeleted) chain.stopAt(RECORDS_DELETED);
  try {
    let verifiedBytes = 0;
    for await (const block of verifyBlocks(input.chunks, anchors.digits, input.totalBytes)) {
      await chain.addBlock(block);
      if (chain.problem) break;
      verifiedBytes += block.bytes.length;
      options.onProgress?.(verifiedBytes, input.totalBytes);
    }
  } catch (error) {
    if (!(error instanceof LineTooLongError)) throw error;
    chain.stopAt(LINE_TOO_LONG);
  } finally {
    await input.close?.();
  }
  return buildVerification(chain);
}

function buildVerification(chain: ChainVerifier): Verification {
  if (!chain.problem && chain.records === 0) chain.stopAt(EMPTY);
  // Every record before a torn line was read, so the checks can still detect missing records.
  const readToEnd = !chain.problem || chain.problem.code === TORN_LINE.code;
  const results = readToEnd ? chain.checks.map((check) => check.getResult(chain)) : [];
  const problems = [chain.problem, ...results.map(({ problem }) => problem)].filter(
    (found) => found !== undefined,
  );
  const found = problems.find(({ unchecked }) => !unchecked) ?? problems[0];
  const verdict = !found ? "holds" : found.unchecked ? "unchecked" : "broken";
  return {
    ok: !found,
    verdict,
    records: chain.records,
    head: chain.records > 0 ? chain.head.hash : null,
    journal: chain.identity?.id ?? null,
    problem: found ? { code: found.code, line: found.line, seq: found.seq, message: found.message } : null,
    ...summarizeProof(chain.records, readToEnd && verdict !== "broken" ? results : undefined),
  };
}

function summarizeProof(records: number, results: CheckResult[] | undefined) {
  const chainClaims =
    records > 0
      ? [
          `each record matches its hash and follows the one before (${formatCount(records, "record")} from the start)`,
        ]
      : [];
  if (!results)
    return {
      proved: chainClaims,
      notProved: ["anything else: do not rely on this journal until the problem is explained"],
    };
  const attestedCount = Math.max(...results.map(({ attestedCount: vouchesFor = 0 }) => vouchesFor), 0);
  const unattestedClaim =
    attestedCount === 0
      ? "that the tail was not cut off, or the whole journal rewritten: that takes a key, an anchor or a witness"
      : attestedCount < records
        ? `that the last ${formatCount(records - attestedCount, "record was", "records were")} not rewritten, or that none came after`
        : "that no record came after the last one here";
  return {
    proved: [...chainClaims, ...results.flatMap(({ proved = [] }) => proved)],
    notProved: [
      unattestedClaim,
      ...results.flatMap(({ notProved = [] }) => notProved),
      "that the records tell the truth, or that every action went through the gate",
    ],
  };
}
