import { setImmediate } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { secret } from "../testing/conformance.ts";
import { append, createOrderBody, open } from "../testing/journals.ts";
import {
  controlServer,
  newJournalUrl,
  poolerUrl,
  requireStandby,
  signalBlockedCommits,
  startFaultyProxy,
  startStandby,
  waitForBlockedCommit,
} from "../testing/postgres.ts";

const getErrorCode = (pending) =>
  Promise.resolve(pending).then(
    () => "no error",
    (error) => error.code,
  );
const cancelCommit = () => signalBlockedCommits("pg_cancel_backend");

describe("synchronous replication with no standby", () => {
  test.each([
    ["a cancel", newJournalUrl(), cancelCommit],
    ["a cancel behind a pooler", newJournalUrl(poolerUrl), cancelCommit],
    [
      "a cancel with warnings off",
      `${newJournalUrl()}&options=-c%20client_min_messages%3Derror`,
      cancelCommit,
    ],
    ["a terminate", newJournalUrl(), () => signalBlockedCommits("pg_terminate_backend")],
    ["a restart", newJournalUrl(), () => controlServer("restart", "-m", "fast")],
    ["a crash", newJournalUrl(), () => controlServer("restart", "-m", "immediate")],
    ["the timeout", newJournalUrl(), () => {}],
  ])(
    "after %s a commit is uncertain, and counts once the standby connects",
    async (_name, url, interrupt) => {
      const journal = await open(url, { secret, lockTimeoutMs: 5000 });
      await requireStandby();
      const errorCode = getErrorCode(append(journal, 5));
      await waitForBlockedCommit();
      await interrupt();
      expect(await errorCode).toBe("JOURNAL_WRITE_UNCERTAIN");
      await startStandby();
      expect([(await append(journal)).seq, journal.state.sum]).toEqual([2, 6]);
      await journal.close();
    },
  );

  test("after a crash a commit succeeds if the standby connects within the timeout", async () => {
    const journal = await open(newJournalUrl(), { secret, lockTimeoutMs: 60_000 });
    await requireStandby();
    const record = append(journal, 5);
    await waitForBlockedCommit();
    await controlServer("restart", "-m", "immediate");
    await waitForBlockedCommit();
    await startStandby();
    expect((await record).seq).toBe(1);
    await journal.close();
  });
});

describe("an unresponsive server", () => {
  test.each(["refresh", "lock", "commit"])(
    "fails every queued caller when a %s times out, and later calls succeed",
    async (operation) => {
      const link = await startFaultyProxy();
      const journal = await open(newJournalUrl(link.url), { secret, lockTimeoutMs: 3000 });
      link.isUnresponsive = operation !== "commit";
      const firstCode = getErrorCode(
        operation === "refresh"
          ? journal.refresh()
          : journal.transact((_state, transaction) => {
              link.isUnresponsive = true;
              transaction.append(createOrderBody(5));
            }),
      );
      // The queue starts the first operation in the next turn of the event loop.
      await setImmediate();
      await vi.waitUntil(() => link.isUnresponsive && !journal.store.isCurrent(), {
        timeout: 30_000,
        interval: 5,
      });
      const queuedCodes = [journal.checkpoints.writeCheckpoint(), journal.refresh(), append(journal)].map(
        getErrorCode,
      );

      expect(await firstCode).toBe(
        operation === "commit" ? "JOURNAL_WRITE_UNCERTAIN" : "JOURNAL_UNAVAILABLE",
      );
      // A queued caller that made an attempt of its own would now succeed.
      link.isUnresponsive = false;
      expect(await Promise.all(queuedCodes)).toEqual(Array(3).fill("JOURNAL_UNAVAILABLE"));
      expect([(await append(journal)).seq, journal.state.sum]).toEqual([1, 1]);
    },
  );
});
