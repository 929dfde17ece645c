import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { MemoryBudget } from "./memory-budget.ts";

/** Creates the metrics of `/metrics`. No label has a value that a sender chooses. */
export function createMetrics(budget: MemoryBudget) {
  const registry = new Registry();
  const registers = [registry];
  const createCounter = (name: string, help: string, labelNames: string[] = []) =>
    new Counter({ name: `spanward_${name}_total`, help, labelNames, registers });
  const addGauge = (name: string, help: string, getValue: () => number) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(getValue());
      },
    });
  addGauge("spanward_relay_buffered_bytes", "Bytes of the requests in flight", () => budget.usedBytes);
  addGauge("process_resident_memory_bytes", "Resident memory", () => process.memoryUsage.rss());
  new Counter({
    name: "process_cpu_seconds_total",
    help: "CPU time of all threads",
    registers,
    collect() {
      const { user, system } = process.cpuUsage();
      this.reset();
      this.inc((user + system) / 1e6);
    },
  });
  return {
    registry,
    requests: createCounter("relay_requests", "Requests, by route and HTTP status", ["route", "status"]),
    withheldAttachments: createCounter("relay_withheld_attachments", "Langfuse attachments not uploaded"),
    secrets: createCounter("masked_secrets", "Secrets masked, by kind", ["kind"]),
    failures: createCounter("masking_failures", "Values replaced whole, by reason", ["reason"]),
    duration: new Histogram({
      name: "spanward_relay_request_duration_seconds",
      help: "Time from a request's headers to its response",
      labelNames: ["route"],
      registers,
    }),
  };
}
