import { performance } from "node:perf_hooks";
import { type Journal, type OpenJournalOptions, openJournal } from "@spanward/journal";
import { DenialLimiter } from "../decide/denial-limiter.ts";
import { gateFold } from "./fold.ts";
import { isClaimable } from "./requests.ts";
import type { State } from "./state.ts";
import { DAY, MINUTE } from "./time.ts";
import { getConfirmedTime } from "./timeline.ts";

export interface GateJournal {
  journal: Journal<State>;
  denials: DenialLimiter;
  close(): Promise<void>;
}

/** Opens a journal with the gate's fold, and deletes expired previews for as long as it is open. */
export async function openGateJournal(options: Omit<OpenJournalOptions, "fold">): Promise<GateJournal> {
  const journal = await openJournal({ ...options, fold: gateFold });
  const denials = new DenialLimiter(journal);
  const getTrustedTime = createTrustedClock();
  // A cleanup that fails is retried a minute later.
  const cleanUp = () => deleteExpiredPreviews(journal, getTrustedTime).catch(() => {});
  await cleanUp();
  const cleanupTimer = setInterval(cleanUp, MINUTE).unref();
  return {
    journal,
    denials,
    async close() {
      clearInterval(cleanupTimer);
      await Promise.all([denials.close(), journal.close()]);
    },
  };
}

type TrustedClock = (state: State, now: number) => number;

/**
 * A deletion cannot be revoked. So a clock that is over a day ahead of the journal's confirmed time is
 * replaced by that time plus what this process has measured since.
 */
function createTrustedClock(): TrustedClock {
  let reference = { time: Number.NaN, seenAt: 0 };
  return ({ timeline }, now) => {
    const time = getConfirmedTime(timeline);
    if (time !== reference.time) reference = { time, seenAt: performance.now() };
    return now - time <= DAY ? now : Math.min(now, time + performance.now() - reference.seenAt);
  };
}

/** Deletes the previews that no record deleted: those that expired, and those orphaned by a crash. */
async function deleteExpiredPreviews(journal: Journal<State>, getTrustedTime: TrustedClock): Promise<void> {
  const ids = await journal.listAttachments("previews");
  if (ids.length === 0) return;
  await journal.transact((state, transaction) => {
    const { now } = transaction;
    const trustedTime = getTrustedTime(state, now);
    for (const id of ids) {
      const request = state.requests.get(id);
      const isNeeded = request && (isClaimable(request, now) || isClaimable(request, trustedTime));
      if (!isNeeded) transaction.detach("previews", id);
    }
  });
}
