import { mkdir, readdir } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { createMasker } from "@spanward/mask";
import { ActivePolicy } from "../decide/active-policy.ts";
import { Decider } from "../decide/decider.ts";
import type { CallRequest } from "../decide/request-parser.ts";
import type { Decision } from "../decide/verdict.ts";
import { loadPolicy, type Policy } from "../documents/policy.ts";
import { GateError } from "../errors.ts";
import { createGateFromDecider } from "../gate.ts";
import { createOperatorDesk, type OperatorDesk } from "../operator/desk.ts";
import type { OperatorKey } from "../operator/keys.ts";
import { type GateJournal, openGateJournal } from "../state/open.ts";
import { formatIsoTime } from "../state/time.ts";
import type { Gate } from "../types.ts";
import { type Expectation, loadCasesFile, resolveSteps, type Step } from "./cases.ts";
import { loadSimulatedPolicy } from "./documents.ts";
import { createMemoryJournal } from "./memory-journal.ts";
import { createOrderResolver, type OrderResolver } from "./orders.ts";
import { SubstituteKeys } from "./substitute-keys.ts";

/** Leaves capacity for the `.case-N` suffix within the 128 characters of a name. */
const MAX_NAME_PREFIX_LENGTH = 110;

export interface CaseOptions {
  /** Each overrides the path in the cases file. */
  mandate?: string | undefined;
  passport?: string | undefined;
  /** A new or empty directory for the journal. By default nothing is written. */
  outputDirectory?: string | undefined;
}

interface StepResult {
  /** Undefined if a step approves or rejects, and no call has awaited approval. */
  decision: Decision["decision"] | undefined;
  code: string;
  clause?: string | undefined;
  reason: string;
}

export interface Mismatch {
  case: string;
  /** Both count from 1. `repetition` is set only for a step with `repeat`. */
  step: number;
  repetition?: number | undefined;
  line: number | undefined;
  time: string;
  expected: Expectation;
  actual: StepResult;
}

export interface CaseReport {
  ok: boolean;
  file: string;
  /** The hash of the mandate under test. */
  mandate: string;
  passed: number;
  failed: number;
  mismatches: Mismatch[];
  journal: string | undefined;
}

/**
 * Runs the cases in the file `path` through a gate. Cases share one journal and run interleaved in order of
 * time, each under its own agent name and mandate id, so that none sees another's spending or approvals.
 */
export async function runCases(path: string, options: CaseOptions = {}): Promise<CaseReport> {
  const file = await loadCasesFile(path);
  const locateDocument = (kind: "mandate" | "passport") => {
    const documentPath = file.content[kind];
    return (
      options[kind] ??
      (documentPath && !isAbsolute(documentPath) ? join(dirname(path), documentPath) : documentPath)
    );
  };
  const mandatePath = locateDocument("mandate");
  if (!mandatePath)
    throw new GateError("DOCUMENT_INVALID", `${path}: mandate: missing; add its path, or pass --mandate`);
  const original = await loadSimulatedPolicy(mandatePath, locateDocument("passport"));
  const steps = resolveSteps(file, original);
  const keys = new SubstituteKeys(original);
  const policy = await keys.loadSubstitutedPolicy();

  const timeline = steps.toSorted((a, b) => a.time - b.time);
  let time = timeline[0]?.time ?? 0;
  const gateJournal = await openCaseJournal(options.outputDirectory, () => time);
  const desk = createOperatorDesk(gateJournal);
  const masker = createMasker();
  const runners = new Map<number, CaseRunner>();
  const failures = new Map<Step, Pick<Mismatch, "actual" | "repetition">>();
  try {
    for (const step of timeline) {
      time = step.time;
      let runner = runners.get(step.caseIndex);
      if (!runner) {
        const casePolicy = await loadCasePolicy(policy, step.caseIndex + 1);
        const activePolicy = new ActivePolicy(casePolicy, gateJournal.journal);
        await activePolicy.open({ replace: false });
        const decider = new Decider(activePolicy, gateJournal, masker);
        runner = new CaseRunner(createGateFromDecider(decider, undefined, gateJournal.close), desk, keys);
        runners.set(step.caseIndex, runner);
      }
      for (let repetition = 1; repetition <= (step.repeat ?? 1); repetition++) {
        const actual = await runner.runStep(step);
        if (!matchesExpectation(actual, step.expect) && !failures.has(step))
          failures.set(step, { actual, repetition: step.repeat && repetition });
      }
    }
  } finally {
    await gateJournal.close();
  }

  const mismatches = steps.flatMap((step): Mismatch[] => {
    const failure = failures.get(step);
    if (!failure) return [];
    const [, , , stepIndex = 0] = step.path;
    return [
      {
        case: masker.text(file.content.cases[step.caseIndex]?.name ?? `case ${step.caseIndex + 1}`),
        step: Number(stepIndex) + 1,
        line: file.origin.getLineNumber?.([...step.path, "expect"]),
        time: formatIsoTime(step.time),
        expected: step.expect,
        ...failure,
      },
    ];
  });
  const failed = new Set([...failures.keys()].map(({ caseIndex }) => caseIndex)).size;
  return {
    ok: failed === 0,
    file: path,
    mandate: original.mandate.hash,
    passed: file.content.cases.length - failed,
    failed,
    mismatches,
    journal: options.outputDirectory,
  };
}

const matchesExpectation = (actual: StepResult, expected: Expectation): boolean =>
  Object.entries(expected).every(([field, value]) => actual[field as keyof Expectation] === value);

async function openCaseJournal(directory: string | undefined, clock: () => number): Promise<GateJournal> {
  if (directory === undefined) return createMemoryJournal(clock);
  if (directory.includes("://"))
    throw new GateError("OPTION_INVALID", "--out must be a new or empty directory, not a URL.");
  await mkdir(directory, { recursive: true });
  if ((await readdir(directory)).length > 0)
    throw new GateError(
      "OPTION_INVALID",
      `--out: ${directory} is not empty, and a test never writes to an existing journal; pass a new directory.`,
    );
  return openGateJournal({ journal: resolve(directory), create: true, clock });
}

/** Compiles the documents again, because the compiled limits depend on the mandate's id. */
function loadCasePolicy({ passport, mandate }: Policy, caseNumber: number): Promise<Policy> {
  const addSuffix = (name: string) => `${name.slice(0, MAX_NAME_PREFIX_LENGTH)}.case-${caseNumber}`;
  const agent = addSuffix(mandate.content.agent);
  return loadPolicy({
    passport: { ...passport.content, agent },
    mandate: { ...mandate.content, agent, id: addSuffix(mandate.content.id) },
  });
}

/** Runs the steps of one case. */
class CaseRunner {
  readonly #gate: Gate;
  readonly #desk: OperatorDesk;
  readonly #keys: SubstituteKeys;
  readonly #resolveOrder: OrderResolver;
  /** The latest call that awaited approval, and the keys that have signed it. */
  #pending: { id: string; request: CallRequest; usedKeys: Set<OperatorKey> } | undefined;

  constructor(gate: Gate, desk: OperatorDesk, keys: SubstituteKeys) {
    this.#gate = gate;
    this.#desk = desk;
    this.#keys = keys;
    this.#resolveOrder = createOrderResolver(gate);
  }

  async runStep(step: Step): Promise<StepResult> {
    if (step.action === undefined) return this.#signAndRetry(step);
    const tenant = step.tenant ?? undefined;
    return this.#decide({
      action: step.action,
      args: step.args ?? {},
      tenant,
      context: step.context ?? undefined,
      order: await this.#resolveOrder(step.order ?? undefined, tenant),
      idempotencyKey: step.idempotency_key,
    });
  }

  async #decide(request: CallRequest): Promise<StepResult> {
    const verdict = await this.#gate.decide(request);
    const { id, decision, code, reason } = verdict;
    if (verdict.code === "JOURNAL_FAILED") throw verdict.cause;
    if (decision === "allow") await this.#gate.settle(id, "ok");
    if (decision === "await_human" && id !== this.#pending?.id) {
      const idempotencyKey = request.idempotencyKey ?? id;
      this.#pending = { id, request: { ...request, idempotencyKey }, usedKeys: new Set() };
    }
    return { decision, code, clause: "clause" in verdict ? verdict.clause : undefined, reason };
  }

  /** If a signature is refused and the call still awaits approval, the result has the refusal's code. */
  async #signAndRetry({ approve, reject }: Step): Promise<StepResult> {
    if (!this.#pending)
      return { decision: undefined, code: "NOT_PENDING", reason: "No earlier step awaits approval." };
    const { id, request, usedKeys } = this.#pending;
    let refusal: GateError | undefined;
    for (const signer of approve ?? reject ?? []) {
      const key = this.#keys.selectKey(signer, usedKeys);
      usedKeys.add(key);
      await this.#desk[approve ? "approve" : "reject"](id, { key }).catch((error) => {
        if (!(error instanceof GateError)) throw error;
        refusal ??= error;
      });
    }
    const result = await this.#decide(request);
    if (!refusal || result.decision !== "await_human") return result;
    return { ...result, code: refusal.code, reason: this.#keys.restoreKeys(refusal.message) };
  }
}
