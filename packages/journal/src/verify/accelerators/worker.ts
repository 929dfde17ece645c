import { parentPort, workerData } from "node:worker_threads";
import { AcceleratedBlockVerifier, type Block } from "./block-verifier.ts";

const verifier = new AcceleratedBlockVerifier(workerData);
parentPort?.on("message", (block: Block) => parentPort?.postMessage(verifier.verify(block)));
parentPort?.postMessage("ready");
