import { appendFileSync } from "node:fs";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "./server.mjs";

const [inputLog] = process.argv.slice(2);
const secret = process.env.UPSTREAM_VALUE;

console.log(`A banner that is not protocol: ${secret}`);
process.stderr.write(`Started with ${secret.slice(0, 9)}`, () =>
  process.stderr.write(`${secret.slice(9)}\n`),
);
process.stdin.on("data", (chunk) => appendFileSync(inputLog, chunk));
serveStdio(() => createServer(secret));
