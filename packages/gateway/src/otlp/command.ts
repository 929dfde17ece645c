import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import type { OtlpFlags } from "./serve.ts";

const createIntegerParser = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`It must be an integer from ${min} to ${max}.`);
};

const parsePort = createIntegerParser(0, 65_535);

export function addOtlpCommand(program: Command): void {
  program
    .command("otlp")
    .description("mask OTLP traces, logs and metrics, and relay them to a backend")
    .requiredOption("--to <url>", "the backend's OTLP/HTTP base URL; the request's path is appended")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <number>", "the port for OTLP/HTTP, /health and /metrics", parsePort, 4318)
    .option("--grpc-port <number>", "the port for OTLP/gRPC", parsePort, 4317)
    .option("--workers <count>", "masking threads", createIntegerParser(1, 1024), availableParallelism())
    .option(
      "--max-buffer <MiB>",
      "the limit for all request bodies in flight",
      createIntegerParser(1, 65_536),
      256,
    )
    .option(
      "--timeout <seconds>",
      "the limit for one request, with its upstream call",
      createIntegerParser(1, 3600),
      30,
    )
    .addHelpText(
      "after",
      `
Environment:
  SPANWARD_CONFIG            the masking policy file
  SPANWARD_UPSTREAM_HEADERS  headers to add, such as the backend's key: name=value,name=value`,
    )
    .action(async (flags: OtlpFlags) => (await import("./serve.ts")).serveOtlp(flags));
}
