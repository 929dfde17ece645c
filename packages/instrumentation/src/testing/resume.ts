import { readFileSync } from "node:fs";
import { createGate, withScope } from "@spanward/gate";
import { drivers } from "./drivers.ts";

// Resumes a saved run in a process of its own, and prints the calls that ran.
const { framework, url, saved, now, credential, ...documents } = JSON.parse(readFileSync(0, "utf8"));
const gate = await createGate({ ...documents, clock: () => now, credentials: { get: () => credential } });
const executedCalls = [];
const agent = await drivers[framework]({
  url,
  tools: {
    charge_card: (args, receivedCredential) => ({
      id: "pi_1",
      status: executedCalls.push({ args, credential: receivedCredential }),
    }),
  },
  guard: (guardTools, tools) => guardTools(gate, tools, { approval: "defer" }),
});
const { text } = await withScope({ tenant: "acme" }, () => agent.resume(saved));
await gate.close();
console.log(JSON.stringify({ text, executedCalls }));
