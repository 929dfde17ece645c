import { isEnvBoolean, readEnv } from "../env.ts";
import { SetupError } from "../errors.ts";

export interface DatadogDestination {
  /** Sends straight to Datadog's OTLP intake. Default `DD_API_KEY`. */
  apiKey?: string;
  /** Such as `datadoghq.eu`. Default `DD_SITE`, else `datadoghq.com`. */
  site?: string;
  /** An Agent's OTLP/HTTP port, or a proxy. `/v1/traces` is added where there is no path. */
  url?: string;
}

const AGENT_RECEIVER_VARIABLE = "DD_OTLP_CONFIG_RECEIVER_PROTOCOLS_HTTP_ENDPOINT";

/** Whether the environment configures a Datadog destination. */
export const hasDatadogEnv = (): boolean =>
  Boolean(readEnv("DD_API_KEY") ?? getAgentHost() ?? readEnv(AGENT_RECEIVER_VARIABLE));

function getAgentHost(): string | undefined {
  const traceUrl = readEnv("DD_TRACE_AGENT_URL") ?? "";
  // A `unix:` address has no host, and the Agent accepts no OTLP there.
  return (URL.canParse(traceUrl) && new URL(traceUrl).hostname) || readEnv("DD_AGENT_HOST");
}

function getAgentUrl(): string {
  const host = getAgentHost() ?? "localhost";
  // The receiver's host is the address that the Agent binds, often 0.0.0.0, so only its port is used.
  const port = readEnv(AGENT_RECEIVER_VARIABLE)?.split(":").at(-1) ?? 4318;
  return `http://${/^[^[]*:.*:/.test(host) ? `[${host}]` : host}:${port}`;
}

function parseTracesUrl(setting: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new SetupError("CONFIG_INVALID", `${setting} must be an http or https URL.`);
  if (url.pathname === "/") url.pathname = "/v1/traces";
  return url;
}

/** Options take precedence over variables. Among variables, an Agent precedes the intake, as in dd-trace. */
export function resolveDestination(options: DatadogDestination): { url: string; apiKey?: string } {
  const apiKey = options.apiKey?.trim() || readEnv("DD_API_KEY");
  if (options.url) {
    const url = parseTracesUrl('The option "url"', options.url);
    // `DD_API_KEY` is sent only over HTTPS.
    return { url: url.href, apiKey: options.apiKey || url.protocol === "https:" ? apiKey : undefined };
  }

  const agentlessVariable = "DD_LLMOBS_AGENTLESS_ENABLED";
  const usesIntake = options.apiKey || options.site || isEnvBoolean(agentlessVariable, true);
  if (
    !usesIntake &&
    (!apiKey || isEnvBoolean(agentlessVariable, false) || getAgentHost() || readEnv(AGENT_RECEIVER_VARIABLE))
  )
    return { url: parseTracesUrl(`DD_AGENT_HOST with ${AGENT_RECEIVER_VARIABLE}`, getAgentUrl()).href };

  if (!apiKey) throw new SetupError("CONFIG_INVALID", 'Datadog\'s intake needs "apiKey" or DD_API_KEY.');
  const site = options.site || (readEnv("DD_SITE") ?? "datadoghq.com");
  if (!/^[a-z0-9-]+(\.[a-z0-9-]+)+$/i.test(site))
    throw new SetupError("CONFIG_INVALID", '"site" or DD_SITE must be a bare host, such as datadoghq.eu.');
  return { url: `https://otlp.${site.replace(/^app\./, "")}/v1/traces`, apiKey };
}
