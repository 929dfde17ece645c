// Stands in for `spanward/mask` in a copy of the relay, with the masker that RELAY_MASKER names.
import { createSecretAnonymizer } from "langsmith/anonymizer";

export function createMasker() {
  const mask = process.env.RELAY_MASKER === "langsmith" ? createSecretAnonymizer() : (text) => text;
  const maskValue = (value) => (typeof value === "string" ? mask(value) : value);
  const masker = {
    policy: { hash: "", dropContent: false },
    // Only attribute keys pass through `text`, and LangSmith's anonymizer does not read keys.
    text: (key) => key,
    value: maskValue,
    field: (_name, value) => maskValue(value),
    observe: () => masker,
  };
  return masker;
}
