import { ScanContext } from "./engine/scan-context.ts";
import { search } from "./engine/search.ts";
import { addDetectors, createMasker } from "./masker.ts";
import { resolveOptions } from "./options.ts";
import { secretRegistry } from "./registry/secret-registry.ts";
import type { Masker, MaskerOptions } from "./types.ts";

let defaultMasker: Masker | undefined;

/** Returns a masked copy of `value`. For repeated calls with the same `options`, use `createMasker`. */
export function maskSecrets<T>(value: T, options?: MaskerOptions): T {
  // `list.map(maskSecrets)` passes an index.
  if (options !== undefined && typeof options !== "number") return createMasker(options).value(value);
  defaultMasker ??= createMasker();
  return defaultMasker.value(value);
}

/**
 * Returns a masked copy of OpenAI, Anthropic or AI SDK messages that a provider accepts: roles, ids,
 * signatures and images are kept, tool arguments stay JSON, and text attachments stay base64.
 */
export const sanitizeMessages: <Messages>(messages: Messages, options?: MaskerOptions) => Messages =
  maskSecrets;

const KNOWN_SECRET_SETTINGS = addDetectors({ ...resolveOptions({}), isKnownSecretsOnly: true });

/** Whether `text` contains a complete registered secret, in any escaping or encoding. Uses no heuristics. */
export const holdsKnownSecret = (text: string): boolean =>
  secretRegistry.version > 0 && search(new ScanContext(text, KNOWN_SECRET_SETTINGS)).matches.length > 0;
