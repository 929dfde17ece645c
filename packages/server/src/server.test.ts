import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "./server.ts";
import { createChargeCall, setUp } from "./testing/serve.ts";

test.each([{ host: "" }, { only: "API" }, { rateLimit: Number.NaN }])(
  "rejects the option %o",
  async (option) => {
    await expect(setUp(option)).rejects.toThrow(Object.keys(option)[0]);
  },
);

test("with only: people, the API routes reject a valid token with 401", async () => {
  const { server, acme, desk } = await setUp({ only: "people" });
  expect(await acme.get("/health")).toEqual({ status: "ok" });
  for (const path of ["/v1/decide", "/mcp"]) {
    const response = await fetch(server.url + path, {
      method: "POST",
      headers: { authorization: `Bearer ${acme.token}`, "content-type": "application/json" },
      body: JSON.stringify(createChargeCall("k")),
      redirect: "manual",
    });
    expect(response.status, path).toBe(401);
    expect(await response.text(), path).toContain("You are signed out");
  }
  expect(await desk.pending()).toEqual([]);
});

test("startServer rejects if the SPANWARD_CONFIG file is unreadable", async () => {
  const { journal, data } = await setUp();
  vi.stubEnv("SPANWARD_CONFIG", join(data, "missing.yaml"));
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(startServer({ journal, data, port: 0, only: "api" })).rejects.toThrow("SPANWARD_CONFIG");
});
