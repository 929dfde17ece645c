// Runs on each masking thread: one request's bytes in, its masked bytes out.
import { constants, gzipSync } from "node:zlib";
import { workerData } from "piscina";
import { createMasker } from "spanward/mask";
import { PayloadMasker } from "spanward/otel";
import { decodeRequest, type Encoding, encodeRequest, parseJson, readJsonText } from "./codec.ts";
import { type LangfuseFormat, maskLangfuseRequest } from "./langfuse.ts";
import { RelayError } from "./reply.ts";
import { SIGNALS, type Signal } from "./schema.ts";

export interface MaskTask {
  format: Signal | LangfuseFormat;
  encoding: Encoding;
  body: Uint8Array;
  shouldCompress: boolean;
}

type Outcome =
  | { type: "masked"; body: Uint8Array }
  | { type: "withheld"; response: unknown }
  | { type: "rejected"; status: number; message: string };

export type MaskResult = Outcome & { secretCounts: Map<string, number>; failureCounts: Map<string, number> };

const secretCounts = new Map<string, number>();
const failureCounts = new Map<string, number>();
const increment = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1);

const masker = new PayloadMasker({
  masker: createMasker({ secrets: workerData.secrets }).observe({
    onSecret: ({ kind }) => increment(secretCounts, kind),
    onFailure: (reason) => increment(failureCounts, reason),
  }),
});

const isSignal = (format: string): format is Signal => SIGNALS.includes(format as Signal);

function maskBody({ format, encoding, body, shouldCompress }: MaskTask): Outcome {
  const toOutcome = (masked: Uint8Array): Outcome => ({
    type: "masked",
    body: shouldCompress ? gzipSync(masked, { level: constants.Z_BEST_SPEED }) : masked,
  });
  if (isSignal(format)) {
    const request = decodeRequest(format, encoding, Buffer.from(body.buffer, body.byteOffset, body.length));
    masker.maskOtlpRequest(request);
    return toOutcome(encodeRequest(format, encoding, request));
  }
  const result = maskLangfuseRequest(masker, format, parseJson(readJsonText(body)));
  return "response" in result
    ? { type: "withheld", response: result.response }
    : toOutcome(Buffer.from(JSON.stringify(result.request)));
}

export default function runTask(task: MaskTask): MaskResult {
  secretCounts.clear();
  failureCounts.clear();
  try {
    return { ...maskBody(task), secretCounts, failureCounts };
  } catch (error) {
    if (!(error instanceof RelayError)) throw error;
    return { type: "rejected", status: error.status, message: error.message, secretCounts, failureCounts };
  }
}
