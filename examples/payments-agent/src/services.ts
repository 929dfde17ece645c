import { randomBytes } from "node:crypto";
import { startLoopbackServer } from "@spanward/testing/loopback";

export const createStripeKey = () =>
  ["sk", "live", randomBytes(48).toString("base64").replace(/\W/g, "").slice(0, 32)].join("_");

interface Message {
  role: string;
  content: string;
}

/** Mocks OpenAI's chat API with a model that passes a pasted key on to a tool. */
export function startScriptedModel() {
  return startLoopbackServer(({ body }) => {
    const messages: Message[] = JSON.parse(body.toString()).messages;
    const pasted = /sk_live_\w+/.exec(messages.find(({ role }) => role === "user")?.content ?? "")?.[0];
    const script = [
      ["lookup_customer", { customer: pasted }],
      ["lookup_customer", { customer: "cus_1042" }],
      ["delete_customer", { customer: "cus_0977" }],
      ["charge_card", { customer: "cus_1042", amount: 50_000, currency: "eur" }],
    ] as const;
    const turn = messages.filter(({ role }) => role === "tool").length;
    const [name, args] = script[turn] ?? [];
    const call = {
      id: `call_${turn}`,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    };
    return Response.json({
      id: `chatcmpl-${turn}`,
      model: "scripted",
      choices: [
        {
          index: 0,
          message: name
            ? { role: "assistant", tool_calls: [call] }
            : { role: "assistant", content: "The charge is made." },
          finish_reason: name ? "tool_calls" : "stop",
        },
      ],
      usage: { prompt_tokens: 50, completion_tokens: 12 },
    });
  });
}

/** Mocks Stripe's API for `accountKey`. `errors` records its error messages. */
export async function startStripeMock(accountKey: string) {
  const errors: string[] = [];
  const respondWithError = (status: number, message: string) => {
    errors.push(message);
    return Response.json({ error: { type: "invalid_request_error", message } }, { status });
  };
  const server = await startLoopbackServer(({ url, headers, body }) => {
    if (headers.authorization !== `Bearer ${accountKey}`)
      return respondWithError(401, "Invalid API Key provided");
    if (url === "/v1/payment_intents") {
      const amount = Number(new URLSearchParams(body.toString()).get("amount"));
      const client_secret = `pi_7731_secret_${randomBytes(12).toString("hex")}`;
      return Response.json({
        id: "pi_7731",
        object: "payment_intent",
        status: "succeeded",
        amount,
        client_secret,
      });
    }
    const id = url.replace("/v1/customers/", "");
    if (!id.startsWith("cus_")) return respondWithError(404, `No such customer: '${id}'`);
    return Response.json({ id, object: "customer", email: "billing@example.com", delinquent: false });
  });
  return { ...server, errors };
}
