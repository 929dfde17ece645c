const WEB_SCHEMES = new Set(["http:", "https:", "ws:", "wss:"]);
// URL parsers disagree about backslashes and whitespace before the path, so the tool could resolve another
// host.
const UNAMBIGUOUS_AUTHORITY = /^[a-z]+:\/\/[^\\/?#\s\p{Cc}]+(?:[/?#]|$)/iu;
const SYSTEM_SYNTAX = /^(\*\.)?([\p{L}\p{M}\p{N}_.-]+|\[[0-9a-f:.]+\])(?::([1-9]\d{0,4}))?$/iu;

/** RFC 1035's limit for a domain name in text form. */
const MAX_HOST_LENGTH = 253;

export interface Endpoint {
  host: string;
  port: string | undefined;
}

export interface SystemPattern extends Endpoint {
  /** The normalized form, as the journal records it. */
  name: string;
  isWildcard: boolean;
}

const parseUrl = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);
const getHost = (url: URL) => url.hostname.replace(/\.$/, "");

/** Returns the host and port of an http(s) or ws(s) URL. Clients of other schemes may ignore the host. */
export function parseEndpoint(value: unknown): Endpoint | undefined {
  const url = typeof value === "string" && UNAMBIGUOUS_AUTHORITY.test(value) ? parseUrl(value) : undefined;
  if (!url || !WEB_SCHEMES.has(url.protocol)) return undefined;
  return { host: getHost(url), port: url.port || (url.protocol.endsWith("s:") ? "443" : "80") };
}

export function parseSystem(text: string): SystemPattern | undefined {
  const [, wildcard = "", rawHost, port] = SYSTEM_SYNTAX.exec(text) ?? [];
  const url = rawHost === undefined ? undefined : parseUrl(`http://${rawHost}`);
  const host = url && getHost(url);
  if (!host || host.length > MAX_HOST_LENGTH || host.split(".").includes("")) return undefined;
  return { name: `${wildcard}${host}${port ? `:${port}` : ""}`, host, port, isWildcard: wildcard !== "" };
}

/** A pattern without a port matches any port; `*.example.com` does not match `example.com` itself. */
export function matchesHost(pattern: SystemPattern, { host, port }: Endpoint): boolean {
  if (pattern.port !== undefined && pattern.port !== port) return false;
  return pattern.isWildcard ? host.endsWith(`.${pattern.host}`) : host === pattern.host;
}

/** Returns whether `outer` matches every endpoint that `inner` matches. */
export function isSupersetPattern(outer: SystemPattern, inner: SystemPattern): boolean {
  return matchesHost(outer, { host: inner.isWildcard ? `*.${inner.host}` : inner.host, port: inner.port });
}

/** Sorts patterns so that the first match for a host is the most specific. */
export const compareSpecificity = (a: SystemPattern, b: SystemPattern): number =>
  Number(a.isWildcard) - Number(b.isWildcard) ||
  b.host.length - a.host.length ||
  b.name.length - a.name.length;
