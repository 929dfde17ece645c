import { OPERATOR_KEY } from "@spanward/journal/records/fields";
import { loadPolicy, type Policy } from "../documents/policy.ts";
import { generateOperatorKey, type OperatorKey } from "../operator/keys.ts";
import { getOrInsert } from "../state/maps.ts";

/** Replaces each operator's public key with a generated key pair, so that a test needs no private key. */
export class SubstituteKeys {
  readonly #policy: Policy;
  readonly #substitutes = new Map<string, OperatorKey>();

  constructor(policy: Policy) {
    this.#policy = policy;
  }

  loadSubstitutedPolicy(): Promise<Policy> {
    const { passport, mandate } = this.#policy;
    const substituteKey = (_: string, value: unknown) =>
      typeof value === "string" && this.#policy.operators.includes(value)
        ? this.#getSubstitute(value).publicKey
        : value;
    return loadPolicy({ passport: passport.content, mandate: JSON.parse(mandate.text, substituteKey) });
  }

  /** `signer` is a public key, a group or "operator". Prefers a key that is not in `usedKeys`. */
  selectKey(signer: string, usedKeys: ReadonlySet<OperatorKey>): OperatorKey {
    if (OPERATOR_KEY.test(signer)) return this.#getSubstitute(signer);
    const { approvers } = this.#policy.mandate.content;
    const keys = (approvers?.[signer] ?? this.#policy.operators).map((key) => this.#getSubstitute(key));
    return keys.find((key) => !usedKeys.has(key)) ?? keys[0] ?? generateOperatorKey();
  }

  /** Replaces each substitute in `text` with the public key that it stands for. */
  restoreKeys(text: string): string {
    return [...this.#substitutes].reduce(
      (result, [key, { publicKey }]) => result.replaceAll(publicKey, key),
      text,
    );
  }

  #getSubstitute(publicKey: string): OperatorKey {
    return getOrInsert(this.#substitutes, publicKey, generateOperatorKey);
  }
}
