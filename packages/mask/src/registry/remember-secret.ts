import { extractSecrets } from "./extract-secrets.ts";
import { secretRegistry } from "./secret-registry.ts";

/**
 * Registers `value` with every masker in the process, and returns a function that releases it. A released
 * value is still masked until thousands of newer ones evict it. A value that occurs in ordinary text (a common
 * word, a path, fewer than six characters) is not registered.
 */
export function rememberSecret(value: string): () => void {
  return typeof value === "string" ? secretRegistry.retain(value, extractSecrets) : () => {};
}
