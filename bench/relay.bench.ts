// The built relay between a sender and a backend in this process, all on loopback.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import protobuf from "protobufjs";
import { printTable, runInterleaved } from "./harness.ts";
import { createWorkload, loadTexts } from "./workload.ts";

const PACKAGE = join(import.meta.dirname, "../packages/gateway");
const MB = 1e6;
const ROUND_COUNT = 5;
const WARM_UP_ROUND_COUNT = 4;
const BYTES_PER_ROUND = 16 * MB;
const BATCH_BYTES = 256 * 1024;
const CONCURRENCY = 8;
const MASKERS = ["spanward", "langsmith", "none"];

// A copy of the built relay, in which only the worker's import of the masker differs.
const peerPackage = mkdtempSync(join(tmpdir(), "spanward-"));
process.once("exit", () => rmSync(peerPackage, { recursive: true }));
for (const name of ["dist", "package.json"])
  cpSync(join(PACKAGE, name), join(peerPackage, name), { recursive: true });
symlinkSync(join(PACKAGE, "node_modules"), join(peerPackage, "node_modules"));
const workerPath = join(peerPackage, "dist/otlp-worker.js");
const peerSpecifier = JSON.stringify(import.meta.resolve("./relay-peer-masker.mjs"));
writeFileSync(workerPath, readFileSync(workerPath, "utf8").replace('"spanward/mask"', peerSpecifier));

// Without this, a signal would skip the `exit` listeners that stop the relays.
process.once("SIGTERM", () => process.exit(1));

let isBackendHung = false;
let maskedRequestCount = 0;
const backend = createServer((incoming, response) => {
  let isMasked = false;
  incoming.on("data", (chunk: Buffer) => {
    isMasked ||= chunk.includes("spanward.masked.count");
  });
  incoming.on("end", () => {
    if (isMasked) maskedRequestCount++;
    if (!isBackendHung) response.end();
  });
});
await once(backend.listen(0, "127.0.0.1"), "listening");
const agent = new Agent({ keepAlive: true });

async function startRelay(masker: string, flags: string[] = []) {
  const command = join(masker === "spanward" ? PACKAGE : peerPackage, "dist/cli.js");
  const to = `http://127.0.0.1:${(backend.address() as AddressInfo).port}`;
  const args = [command, "otlp", "--to", to, "--port=0", "--grpc-port=0", ...flags];
  const child = spawn(process.execPath, args, {
    env: { RELAY_MASKER: masker },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  const url = /http:\S+/.exec(String(await once(child.stdout, "data")))?.[0];
  const headers = { "content-type": "application/x-protobuf" };
  const post = (body: Uint8Array) =>
    new Promise<number | undefined>((resolve, reject) => {
      request(`${url}/v1/traces`, { method: "POST", headers, agent }, (response) =>
        resolve(response.resume().statusCode),
      )
        .on("error", reject)
        .end(body);
    });
  async function postAll(bodies: Uint8Array[]) {
    const queue = bodies.values();
    const runSender = async () => {
      for (const body of queue)
        if ((await post(body)) !== 200) throw new Error("The relay refused a request.");
    };
    await Promise.all(Array.from({ length: CONCURRENCY }, runSender));
  }
  const readMetric = async (name: string) =>
    Number(new RegExp(`^${name} (.+)`, "m").exec(await (await fetch(`${url}/metrics`)).text())?.[1]);
  const readResidentMb = async () => (await readMetric("process_resident_memory_bytes")) / MB;
  const readCpuSeconds = () => readMetric("process_cpu_seconds_total");
  return { readCpuSeconds, post, postAll, readResidentMb, stop: () => child.kill("SIGKILL") };
}

const encodeField = (number: number, ...parts: (Uint8Array | string)[]) =>
  protobuf.Writer.create()
    .uint32((number << 3) | 2)
    .bytes(Buffer.concat(parts.map((part) => Buffer.from(part))))
    .finish();
const encodeAttribute = (key: string, text: string) =>
  encodeField(9, encodeField(1, key), encodeField(2, encodeField(1, text)));

const { span: createMessages } = createWorkload({ texts: loadTexts() });

/** Returns an export request of chat spans, each with `messageBytes` of messages that no other span has. */
function createBatch(messageBytes: number): Uint8Array {
  const spans = Array.from({ length: BATCH_BYTES / messageBytes }, () =>
    encodeField(
      2,
      encodeField(1, randomBytes(16)),
      encodeField(2, randomBytes(8)),
      encodeField(5, "chat gpt-5"),
      encodeAttribute("gen_ai.operation.name", "chat"),
      encodeAttribute("gen_ai.request.model", "gpt-5"),
      encodeAttribute("gen_ai.input.messages", createMessages(messageBytes)),
    ),
  );
  return encodeField(1, encodeField(2, ...spans));
}

const createRound = (messageBytes: number) =>
  Array.from({ length: BYTES_PER_ROUND / BATCH_BYTES }, () => createBatch(messageBytes));

const toRow = (label: string, [spanward, langsmith, none]: number[]) => [
  label,
  spanward,
  langsmith,
  none,
  spanward / langsmith,
  (100 * spanward) / none,
];
const sumMb = (bodies: Uint8Array[]) => bodies.reduce((sum, body) => sum + body.length, 0) / MB;

const wallClockRows = [];
const cpuRows = [];
for (const [label, messageBytes] of Object.entries({ "16 KB": 16 * 1024, "0.5 KB": 512 })) {
  const createRounds = (length: number) => Array.from({ length }, () => createRound(messageBytes));
  const warmUpBodies = createRounds(WARM_UP_ROUND_COUNT).flat();
  const rounds = createRounds(ROUND_COUNT + 1);
  const relays = await Promise.all(MASKERS.map((masker) => startRelay(masker)));
  for (const [index, relay] of relays.entries()) {
    maskedRequestCount = 0;
    await relay.postAll(warmUpBodies);
    if (maskedRequestCount > 0 !== (MASKERS[index] === "spanward")) throw new Error("The wrong masker ran.");
  }
  const implementations = relays.map((relay, index) => {
    const remainingRounds = [...rounds];
    const runRound = async () => {
      const bodies = remainingRounds.pop() ?? [];
      await relay.postAll(bodies);
      return sumMb(bodies);
    };
    return [MASKERS[index], runRound];
  });
  const readCpuTimes = () => Promise.all(relays.map((relay) => relay.readCpuSeconds()));
  const startTimes = await readCpuTimes();
  wallClockRows.push(
    toRow(label, Object.values(await runInterleaved(Object.fromEntries(implementations), ROUND_COUNT))),
  );
  const cpuRates = (await readCpuTimes()).map(
    (time, index) => sumMb(rounds.flat()) / (time - startTimes[index]),
  );
  cpuRows.push(toRow(label, cpuRates));
  for (const relay of relays) relay.stop();
}
const COLUMNS = ["Spans", "Spanward", "LangSmith", "No masker", "Times LangSmith", "% of no masker"];
printTable(
  `One relay with three maskers, in MB/s: HTTP protobuf, ${CONCURRENCY} senders`,
  COLUMNS,
  wallClockRows,
);
printTable("The same run, in MB per second of the relay's CPU time", COLUMNS, cpuRows);

const relay = await startRelay("spanward", ["--timeout=600"]);
const bodies = createRound(512);
const memoryRows = [];
let spanCount = 0;
for (const targetCount of [250_000, 500_000, 750_000, 1_000_000]) {
  for (; spanCount < targetCount; spanCount += (bodies.length * BATCH_BYTES) / 512)
    await relay.postAll(bodies);
  memoryRows.push([spanCount, await relay.readResidentMb()]);
}
printTable("Memory over a million spans of 0.5 KB", ["Spans", "Resident MB"], memoryRows);

isBackendHung = true;
const hungRows = [];
const batch = createBatch(16 * 1024);
let [sentCount, refusedCount] = [0, 0];
for (const targetCount of [1000, 2000, 4000, 8000]) {
  for (; sentCount < targetCount; sentCount++) {
    const response = relay.post(batch).then(
      (status) => status === 503 && refusedCount++,
      () => {},
    );
    await Promise.race([response, sleep(10)]);
  }
  hungRows.push([(sentCount * batch.length) / MB, refusedCount, await relay.readResidentMb()]);
}
printTable(
  "Memory with a hung backend, and --max-buffer 256",
  ["MB sent", "Requests refused", "Resident MB"],
  hungRows,
);

relay.stop();
backend.close().closeAllConnections();
agent.destroy();
