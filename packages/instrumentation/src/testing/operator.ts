import { vi } from "vitest";

/** Resolves with the pending calls once there are at least `count`. */
export const waitForPendingCalls = (desk, count = 1) =>
  vi.waitUntil(
    async () => {
      const calls = await desk.pending();
      return calls.length >= count && calls;
    },
    { timeout: 60_000, interval: 5 },
  );
