import { readEnv } from "../env.ts";

const COLLECTOR_VARIABLE_PREFIX = "OTEL_EXPORTER_OTLP_";

/**
 * Calls `construct` with every `OTEL_EXPORTER_OTLP_*` variable unset. An OTLP exporter reads them in its
 * constructor, so a vendor's exporter would otherwise use the collector's headers and TLS files.
 */
export function constructWithoutCollectorSettings<T>(construct: () => T): T {
  const variables = globalThis.process?.env ?? {};
  // Variable names are case-insensitive on Windows.
  const hidden = Object.entries(variables).filter(([name]) =>
    name.toUpperCase().startsWith(COLLECTOR_VARIABLE_PREFIX),
  );
  for (const [name] of hidden) delete variables[name];
  try {
    return construct();
  } finally {
    for (const [name, value] of hidden) variables[name] = value;
  }
}

/** Returns the names of the headers that the environment sets for the collector's traces. */
export function getCollectorHeaderNames(): string[] {
  const pairs = ["HEADERS", "TRACES_HEADERS"].flatMap(
    (suffix) => readEnv(COLLECTOR_VARIABLE_PREFIX + suffix)?.split(",") ?? [],
  );
  // The SDK percent-decodes names. A valid header name is ASCII, which `unescape` decodes without throwing.
  return pairs.map((pair) => unescape(pair.replace(/=.*/s, "").trim()));
}
