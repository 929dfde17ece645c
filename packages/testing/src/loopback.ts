import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

export interface ReceivedRequest {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  /** The body after gzip decompression. */
  body: Buffer;
}

/** Starts a server on 127.0.0.1 that records every request. It responds with `{}` if `respond` returns nothing. */
export async function startLoopbackServer(
  respond?: (request: ReceivedRequest) => Response | undefined | Promise<Response | undefined>,
) {
  const requests: ReceivedRequest[] = [];
  const server = createServer(async (incoming, outgoing) => {
    const raw = await buffer(incoming).catch(() => undefined);
    if (!raw) return;
    const { method = "GET", url = "/", headers } = incoming;
    const request = {
      method,
      url,
      headers,
      body: headers["content-encoding"] === "gzip" ? gunzipSync(raw) : raw,
    };
    requests.push(request);
    const response = (await respond?.(request)) ?? Response.json({});
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    /** Every body so far, as text. */
    received: () => requests.map((request) => request.body.toString()).join("\n"),
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
