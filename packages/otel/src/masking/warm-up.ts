import { createMasker } from "@spanward/mask";
import { maskAttributes } from "./attributes.ts";

let isWarm = false;

/**
 * Builds the masker's tables and compiles its common detectors, once for each process, so that start-up pays
 * for them and the application's first `span.end()` does not.
 */
export function warmUpMasker(): void {
  if (isWarm) return;
  isWarm = true;
  const random = "x7Kq2VmZ9tLw4RbN8cHd3PyF6sJg5TaE1uXo";
  const keys = [`sk_live_${random}`, `ghp_${random}`, `sk-proj-${random}${random}`, `acme_${random}`];
  const text = `Use ${keys.join(" or ")}, my password is "${random}", and postgres://app:${random}@db/orders?page=2.
    curl -H 'Authorization: Bearer ${random}' https://example.com\nexport API_KEY=${random}\ntoken: ${btoa(random)}`;
  const messages = [
    { role: "user", content: text, arguments: JSON.stringify({ password: random, max_tokens: 9 }) },
  ];
  // A separate masker, so that no observer or counter sees these values.
  maskAttributes(createMasker({ env: false }), {
    "gen_ai.prompt": text,
    "gen_ai.input.messages": JSON.stringify(messages),
    "gen_ai.usage.input_tokens": 50,
    "http.request.header.authorization": [random],
    "größe.名前": `密码: ${random}`,
  });
}
