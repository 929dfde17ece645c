import { z } from "zod";
import * as field from "./fields.ts";

/** The type of record 0, and of no other record. */
export const journalBody = z.strictObject({
  type: z.literal("journal"),
  id: field.id,
  /** The checkpoint signing key until the first `rotation` record. */
  key: field.operatorKey,
  /** The digest of `id`, with which a writer validates its digest key. */
  key_check: field.digest,
});

/** Makes `key` the checkpoint signing key. `signature` is by the previous key. */
export const rotationBody = z.strictObject({
  type: z.literal("rotation"),
  key: field.operatorKey,
  signature: field.signature,
});

/** A writer recovered from corruption. */
export const repairBody = z.strictObject({
  type: z.literal("repair"),
  /** `torn_line`: a partial last line was removed. `resealed`: an operator accepted the loss of the checkpoint. */
  cause: z.enum(["torn_line", "resealed"]),
  cut_bytes: field.count.optional(),
  cut_hash: field.hash.optional(),
});
