import { MAX_LINE_BYTES, NEWLINE } from "../core/format.ts";
import type { Head } from "../core/types.ts";
import type { Finding } from "./checks/types.ts";
import { decodeLine } from "./checks/verified-range.ts";
import { diagnoseNonCanonicalHash } from "./non-canonical-hash.ts";
import { MAX_DEPTH } from "./reference/parse-line.ts";
import type { LineFault } from "./reference/verify-block.ts";

export const LINE_TOO_LONG: Finding = {
  code: "LINE_TOO_LONG",
  message: `The line is longer than the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB. A journal has one record on each line.`,
  unchecked: true,
};

export const TORN_LINE: Finding = {
  code: "TORN_LINE",
  message:
    "The last line stops short. A writer was killed in the middle of it, and the next writer will repair it; or this copy was cut.",
  unchecked: true,
};

const FINDING_BY_FAULT: Record<Exclude<LineFault, "HASH" | "LINK">, Finding> = {
  NOT_JSON: {
    code: "NOT_JSON",
    message: "The line is not one JSON object. A journal has one whole record on each line.",
  },
  NOT_A_RECORD: {
    code: "NOT_A_RECORD",
    message:
      'The line lacks a whole-number "seq", or a "prev_hash" or "hash" of the form sha256:<64 hex digits>.',
  },
  DUPLICATE_KEY: {
    code: "DUPLICATE_KEY",
    message:
      "The record has the same key twice, so two readers could see different values. One was put in afterwards.",
  },
  UNSAFE_NUMBER: {
    code: "UNSAFE_NUMBER",
    message:
      "The record has an integer past 2^53, or a number past the range of a double. The hash cannot cover all of its digits.",
  },
  BAD_UNICODE: {
    code: "BAD_UNICODE",
    message:
      "The line is not valid UTF-8, or has half a surrogate pair. It was damaged, or saved in another encoding.",
  },
  TOO_DEEP: {
    code: "TOO_DEEP",
    message: `The record is nested deeper than the limit of ${MAX_DEPTH}.`,
    unchecked: true,
  },
};

/** Returns a finding if the record does not follow `previous`. */
export function diagnoseLink(
  { seq, prev_hash }: Record<string, unknown>,
  previous: Head,
): Finding | undefined {
  const expected = previous.seq + 1;
  if (Number(seq) > expected) {
    const message = `Record ${seq} stands where record ${expected} belongs. Records were deleted or moved.`;
    return { code: "RECORD_MISSING", message };
  }
  if (seq !== expected) {
    const message = `Record ${seq} stands where record ${expected} belongs. A record was inserted or repeated.`;
    return { code: "RECORD_REPEATED", message };
  }
  if (prev_hash === previous.hash) return undefined;
  const message =
    expected === 0
      ? "The first record follows another. The start of the journal was removed."
      : "The record does not follow the one before it. One of the two was rewritten, or comes from another journal.";
  return { code: "LINK_BROKEN", message };
}

function diagnoseHash(bytes: Buffer, offset: number): Finding {
  const line = decodeLine(bytes, offset);
  const { hash } = JSON.parse(line);
  const deviation = diagnoseNonCanonicalHash(line, hash);
  // A writer with a non-canonical serializer still links the next record to this hash. An edit of one line
  // does not.
  const next = /\S.*/.exec(bytes.toString("utf8", bytes.indexOf(NEWLINE, offset)))?.[0];
  if (!deviation || (next && !next.includes(hash))) {
    return {
      code: "RECORD_ALTERED",
      message: "The record does not match its hash. Its content was changed after it was written.",
    };
  }
  return {
    code: "NOT_CANONICAL",
    message: `The hash fits the content, but not in RFC 8785 form: it was taken with ${deviation}. That indicates a bug in the program that wrote it, and not to an edit.`,
  };
}

/** Detects from the first line that the file has another encoding or format, which does not indicate tampering. */
function diagnoseFileType(bytes: Buffer, offset: number): Finding | undefined {
  const start = bytes.toString("latin1", 0, 2);
  if (start === "\xff\xfe" || start === "\xfe\xff" || start === "\x1f\x8b" || start === "PK") {
    const fix = start.includes("\xff") ? "is UTF-16. Save it as UTF-8" : "is compressed. Unpack it";
    return { code: "NOT_UTF8", message: `The file ${fix}, and verify that.`, unchecked: true };
  }
  const line = decodeLine(bytes, offset).trim();
  if (/^\[\s*(\{|$)|^\{$|\}\r\{/.test(line)) {
    const message =
      "The file is not JSON Lines: it is a JSON array, or is indented, or ends its lines in CR alone. Put one record on each line, as `jq -c` does, and verify that.";
    return { code: "NOT_JSON_LINES", message, unchecked: true };
  }
  if (!/"prev_hash"\s*:\s*"0{64}"/.test(line)) return undefined;
  return {
    code: "OTHER_HASH_RULE",
    message:
      'The file is chained by another hash rule: its hashes are bare hex with no "sha256:", as in the ai-gateway format. Use the verifier of the program that wrote it.',
    unchecked: true,
  };
}

/** Returns the finding for the invalid line at `offset`, which should follow `previous`. */
export function diagnoseLine(cause: LineFault, bytes: Buffer, offset: number, previous: Head): Finding {
  if (cause === "HASH") return diagnoseHash(bytes, offset);
  if (cause === "LINK")
    return diagnoseLink(JSON.parse(decodeLine(bytes, offset)), previous) ?? FINDING_BY_FAULT.NOT_A_RECORD;
  return (previous.seq < 0 && diagnoseFileType(bytes, offset)) || FINDING_BY_FAULT[cause];
}
