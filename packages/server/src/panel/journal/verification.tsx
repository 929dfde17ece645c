import { formatCount, formatNumber } from "@spanward/common/text";
import type { Head } from "spanward/journal";
import { createVerifier, type TimestampedVerification, type Verifier } from "../../service/verification.ts";
import { RelativeTime, type Tone } from "../components/common.tsx";
import { Icon, type IconName } from "../components/icons.tsx";

/** Prevents a verification for every page view of a small journal. */
const MIN_VERIFY_INTERVAL_MS = 5000;

interface VerificationState {
  latest: TimestampedVerification | undefined;
  running: boolean;
  /** The error message of the last run, if it did not complete. */
  failure: string | undefined;
}

/** Verifies the journal in the background, so that page requests do not block on it. */
export class BackgroundVerifier {
  readonly #verify: Verifier;
  #activeRun: Promise<void> | undefined;
  #failure: string | undefined;
  #notBefore = 0;

  constructor(journal: string) {
    this.#verify = createVerifier(journal);
  }

  get state(): VerificationState {
    return { latest: this.#verify.latest, running: this.#activeRun !== undefined, failure: this.#failure };
  }

  close(): Promise<void> {
    return this.#verify.close();
  }

  /**
   * Starts a run unless one is active or ended within `MIN_VERIFY_INTERVAL_MS`. `Verifier` also caches slow
   * results.
   */
  startIfDue(): void {
    if (performance.now() < this.#notBefore) return;
    this.#activeRun ??= this.#verify()
      .then(
        () => undefined,
        (error: Error) => error.message,
      )
      .then((failure) => {
        this.#failure = failure;
        this.#activeRun = undefined;
        this.#notBefore = performance.now() + MIN_VERIFY_INTERVAL_MS;
      });
  }
}

function getHeadline({ latest, failure }: VerificationState): [Tone, IconName, string] {
  if (latest?.verdict === "broken") return ["bad", "warning", "The chain is broken"];
  if (failure || latest?.verdict === "unchecked")
    return ["wait", "warning", "The chain could not be checked"];
  return latest ? ["good", "shield", "The chain holds"] : ["plain", "clock", "Verifying the chain…"];
}

function Coverage({ latest, head }: { latest: TimestampedVerification; head: Head }) {
  const { problem, records, verifiedAt } = latest;
  const unverifiedCount = head.seq + 1 - records;
  return (
    <>
      {problem && (
        <p>
          {problem.seq !== null && `At record ${formatNumber(problem.seq)}: `}
          {problem.message} <code>{problem.code}</code>
        </p>
      )}
      <p class="muted">
        {formatCount(records, "record")} verified and replayed <RelativeTime time={verifiedAt} />.
        {!problem && unverifiedCount > 0 && ` Not yet checked: ${formatNumber(unverifiedCount)} newer.`}
      </p>
    </>
  );
}

export function VerificationSummary({ state, head }: { state: VerificationState; head: Head }) {
  const { latest, running, failure } = state;
  const [tone, icon, title] = getHeadline(state);
  return (
    <section class="box chain" data-live="chain">
      <h2 class={tone} data-busy={running ? "" : undefined}>
        <Icon name={icon} /> {title}
      </h2>
      {failure && <p>{failure}</p>}
      {latest ? (
        <Coverage latest={latest} head={head} />
      ) : (
        <p class="muted">Every record is read, hashed and decided again.</p>
      )}
      <p class="muted">
        Head, record {formatNumber(head.seq)}
        <code class="hash">{head.hash}</code>
      </p>
      {latest?.ok && (
        <details>
          <summary>What this proves</summary>
          <ul class="rules">
            {latest.proved.map((line) => (
              <li>
                <b>Proved:</b> {line}
              </li>
            ))}
            {latest.notProved.map((line) => (
              <li>
                <b>Not proved:</b> {line}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
