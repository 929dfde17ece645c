import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { info, startGateway, waitUntil } from "../testing/setup.ts";

const initialize = {
  jsonrpc: "2.0",
  id: 0,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: info },
};
const call = {
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name: "echo", arguments: { text: "a" } },
};

/** Uses `node:http`, because `fetch` does not send a custom Host header. */
async function postMessage(url, body, headers) {
  const defaults = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const outgoing = request(url, { method: "POST", headers: { ...defaults, ...headers } });
  const [response] = await once(
    outgoing.end(typeof body === "string" ? body : JSON.stringify(body)),
    "response",
  );
  await once(response.resume(), "end");
  return response;
}

test("requests from web pages, batches and malformed requests are refused", async () => {
  const { url, server } = await startGateway({ downstream: "http", upstream: "http" });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  for (const [status, body, headers] of [
    [403, initialize, { host: "other.example" }],
    [403, initialize, { origin: "https://other.example" }],
    [403, initialize, { origin: "null" }],
    [415, initialize, { "content-type": "text/plain" }],
    [406, initialize, { accept: "text/html" }],
    [400, "{"],
    [400, [initialize]],
    [400, call],
    [404, call, { "mcp-session-id": "unknown" }],
  ])
    expect((await postMessage(url, body, headers)).statusCode, JSON.stringify([body, headers])).toBe(status);
  expect(server.requests).toEqual([]);
  expect((await postMessage(url, initialize, { origin: "http://localhost:6274" })).statusCode).toBe(200);
});

test("a call that arrives after its cancellation does not run", async () => {
  const { url, server, readJournal } = await startGateway({ downstream: "http", upstream: "http" });
  const headers = { "mcp-session-id": (await postMessage(url, initialize)).headers["mcp-session-id"] };
  await postMessage(
    url,
    { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } },
    headers,
  );
  await postMessage(url, call, headers);
  expect(server.readInput()).not.toContain("echo");
  await postMessage(url, { ...call, id: 2 }, headers);
  expect(await readJournal()).toEqual(["allow", "ok"]);
});

test("past 64 sessions, the least recently used one ends, in the upstream too", async () => {
  const { url, server } = await startGateway({ downstream: "http", upstream: "http" });
  const sessionIds = [];
  while (sessionIds.length < 65)
    sessionIds.push((await postMessage(url, initialize)).headers["mcp-session-id"]);
  const getStatus = async (id) => (await postMessage(url, call, { "mcp-session-id": id })).statusCode;
  expect([await getStatus(sessionIds[0]), await getStatus(sessionIds[1])]).toEqual([404, 200]);
  await waitUntil(() => server.requests.some(({ method }) => method === "DELETE"));
});

test("the gateway outlives a child that exits, and starts another", async () => {
  const { connectClient } = await startGateway({ downstream: "http" });
  for (const revision of ["2025-11-25", "2026-07-28"]) {
    const client = await connectClient(revision);
    await expect(client.callTool({ name: "exit", arguments: {} })).rejects.toThrow(/exited with status 3/);
  }
  expect((await (await connectClient("2026-07-28")).callTool(call.params)).isError).toBeUndefined();
});
