/// <reference path="./native.d.ts" />
import { closeSync, existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { JournalError, toJournalError } from "../core/errors.ts";
import { FAIRNESS_LOCK_FILE } from "../core/format.ts";

type NativeLocks = typeof import("fs-native-extensions");

// Windows locks also block readers, so the locked range there is one byte beyond any real file size.
const [LOCK_OFFSET, LOCK_LENGTH] = process.platform === "win32" ? [2 ** 52, 1] : [0, 0];
/** Duration of polling with setImmediate before timers are used: about two fsyncs, below timer resolution. */
const SPIN_WAIT_MS = 0.5;
/** Timeout for the fairness lock. After it, a writer bypasses a stalled waiter. */
const FAIRNESS_LOCK_TIMEOUT_MS = 100;

export async function loadNativeLocks(): Promise<NativeLocks> {
  try {
    return await import("fs-native-extensions");
  } catch (cause) {
    throw new JournalError(
      "JOURNAL_LOCK_UNAVAILABLE",
      `A journal in a directory needs kernel file locks, and fs-native-extensions did not load on ${process.platform}-${process.arch}. ` +
        "It has no build for musl (Alpine), and a bundler must leave it external. " +
        "Use a glibc image such as node:slim, or keep the journal in PostgreSQL.",
      { cause },
    );
  }
}

/**
 * An exclusive kernel lock on the records file, released only by `release` or by process exit. The next
 * waiter locks a second file, the fairness lock, so that a busy writer cannot starve it.
 */
export class FileLock {
  readonly #native: NativeLocks;
  readonly #directory: string;
  readonly #fd: number;
  readonly #fairnessLockPath: string;
  readonly #timeoutMs: number;
  #fairnessLockFd: number | undefined;

  constructor(native: NativeLocks, directory: string, fd: number, timeoutMs: number) {
    this.#native = native;
    this.#directory = directory;
    this.#fd = fd;
    this.#fairnessLockPath = join(directory, FAIRNESS_LOCK_FILE);
    this.#timeoutMs = timeoutMs;
  }

  /** The first append creates the fairness lock file, so that a read-only process creates no files. */
  get hasFairnessLockFile(): boolean {
    return this.#fairnessLockFd !== undefined || existsSync(this.#fairnessLockPath);
  }

  openFairnessLockFile(): number {
    try {
      this.#fairnessLockFd ??= openSync(this.#fairnessLockPath, "a");
      return this.#fairnessLockFd;
    } catch (error) {
      throw toJournalError(error, "JOURNAL_UNAVAILABLE", `Could not open ${this.#fairnessLockPath}`);
    }
  }

  async acquire(): Promise<void> {
    const fairnessLockFd = this.hasFairnessLockFile ? this.openFairnessLockFile() : undefined;
    const hasFairnessLock =
      fairnessLockFd !== undefined &&
      (this.#tryLock(fairnessLockFd) ||
        (await this.#waitForLock(fairnessLockFd, FAIRNESS_LOCK_TIMEOUT_MS, 0)));
    try {
      if (this.#tryLock(this.#fd) || (await this.#waitForLock(this.#fd, this.#timeoutMs, SPIN_WAIT_MS)))
        return;
    } finally {
      if (hasFairnessLock) this.#native.unlock(fairnessLockFd, LOCK_OFFSET, LOCK_LENGTH);
    }
    throw new JournalError(
      "JOURNAL_LOCKED",
      `Another writer has held the lock on ${this.#directory} for ${this.#timeoutMs} ms. It may be paused: resume or end it.`,
    );
  }

  release(): void {
    this.#native.unlock(this.#fd, LOCK_OFFSET, LOCK_LENGTH);
  }

  close(): void {
    if (this.#fairnessLockFd !== undefined) closeSync(this.#fairnessLockFd);
  }

  #tryLock(fd: number): boolean {
    try {
      return this.#native.tryLock(fd, LOCK_OFFSET, LOCK_LENGTH);
    } catch (error) {
      if (process.platform === "win32" && (error as NodeJS.ErrnoException).code === "EBUSY") return false;
      throw toJournalError(
        error,
        "JOURNAL_LOCK_UNAVAILABLE",
        `Cannot lock ${this.#directory}: the file system does not support file locks`,
      );
    }
  }

  // Polls, since a blocking wait cannot be cancelled and would occupy a thread that fsync needs.
  async #waitForLock(fd: number, timeoutMs: number, spinWaitMs: number): Promise<boolean> {
    const start = performance.now();
    for (let elapsedMs = 0; elapsedMs < timeoutMs; elapsedMs = performance.now() - start) {
      await (elapsedMs < spinWaitMs ? setImmediate() : setTimeout(1));
      if (this.#tryLock(fd)) return true;
    }
    return false;
  }
}
