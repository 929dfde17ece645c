import { isIP } from "node:net";
import { createProblem, type Problem } from "../service/problems.ts";

/**
 * Returns a check against DNS rebinding and cross-origin requests. The Host header must be `localhost`, the
 * hostname of `url`, one of `additionalHostnames`, or an IP address (which cannot be rebound).
 */
export function createHostGuard(url: URL, additionalHostnames: readonly string[]) {
  const allowedHostnames = new Set([
    "localhost",
    url.hostname,
    ...additionalHostnames.map((name) => name.toLowerCase()),
  ]);
  return (request: Request): Problem | undefined => {
    const { host, hostname } = new URL(request.url);
    const isIpAddress = hostname.startsWith("[") || isIP(hostname) !== 0;
    if (!isIpAddress && !allowedHostnames.has(hostname))
      return createProblem(
        "HOST_FORBIDDEN",
        "The hostname in the Host header is not allowed. Add it with --allow-host.",
      );
    const origin = request.headers.get("origin");
    const allowedOrigins = [url.origin, `http://${host}`, `https://${host}`];
    if (origin === null || allowedOrigins.includes(origin)) return undefined;
    return createProblem("ORIGIN_FORBIDDEN", "The Origin header does not match the server's origin.");
  };
}
