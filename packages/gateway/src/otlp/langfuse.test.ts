import { createHash } from "node:crypto";
import { get } from "node:http";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { encodeTraces, startRelay } from "./testing/relay.ts";

const KEY = createStripeKey("langfuse");

test("masks spans and scores, and keeps their ids", async () => {
  const relay = await startRelay({ respond: () => Response.json({ errors: [] }, { status: 207 }) });
  const createScore = (comment) => ({
    id: "0f1e2d3c4b5a6978",
    traceId: "5b8aa5a2d2c872e8321cf37308d69df2",
    name: "token",
    value: 1,
    comment,
  });
  const createBatch = (comment) => ({
    batch: [{ id: "9c1185a5c5e9fc54612808977ee8f548", type: "score-create", body: createScore(comment) }],
    metadata: { sdk_name: "python" },
  });
  expect((await relay.post("/api/public/ingestion", createBatch(KEY))).status).toBe(207);
  await relay.post("/api/public/scores", createScore(KEY));
  await relay.post("/api/public/otel/v1/traces", encodeTraces({ name: KEY }));
  const [batch, score, traces] = relay.backend.requests;
  expect(JSON.parse(batch.body)).toEqual(createBatch("[REDACTED:stripe-secret-key]"));
  expect(JSON.parse(score.body)).toEqual(createScore("[REDACTED:stripe-secret-key]"));
  expect(traces.url).toBe("/api/public/otel/v1/traces");
  expect(relay.backend.received()).not.toContain(KEY);
});

test("returns an upload URL only for an image, audio or video", async () => {
  const relay = await startRelay({ respond: () => Response.json({ uploadUrl: "from the upstream" }) });
  const digest = createHash("sha256").update("file").digest();
  const declare = async (contentType) =>
    (await relay.post("/api/public/media", { contentType, sha256Hash: digest.toString("base64") })).json();
  for (const contentType of ["text/plain", "application/json", "application/pdf", "image/svg+xml", undefined])
    expect(await declare(contentType)).toEqual({
      mediaId: digest.toString("base64url").slice(0, 22),
      uploadUrl: null,
    });
  expect(relay.backend.requests).toEqual([]);
  expect(await declare("image/png")).toEqual({ uploadUrl: "from the upstream" });
  expect(JSON.parse(relay.backend.requests[0].body).sha256Hash).toBe(digest.toString("base64"));
  expect(await relay.readMetrics()).toContain("spanward_relay_withheld_attachments_total 5");
});

test("passes reads, and with its own credential only those of prompts", async () => {
  const promptPath = "/api/public/v2/prompts/support%2Fgreeting?label=production";
  const respond = () => Response.json({ prompt: "Hello {{name}}" });
  const open = await startRelay({ respond });
  expect((await fetch(`${open.url}/api/public/traces`)).status).toBe(200);

  const relay = await startRelay({
    respond,
    env: { SPANWARD_UPSTREAM_HEADERS: `authorization=Bearer%20${KEY}` },
  });
  expect(await (await fetch(relay.url + promptPath)).json()).toEqual({ prompt: "Hello {{name}}" });
  expect((await fetch(`${relay.url}/api/public/traces`)).status).toBe(403);
  expect((await relay.post("/api/public/comments", { content: KEY })).status).toBe(404);
  // `fetch` would resolve the segments itself.
  const response = await new Promise((resolve) =>
    get(relay.url, { path: "/api/public/v2/prompts/%2e%2e/../traces" }, resolve),
  );
  expect(response.resume().statusCode).toBe(404);
  expect(relay.backend.requests.map(({ url }) => url)).toEqual([promptPath]);
});
