import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, onTestFinished, test, vi } from "vitest";
import { OperatorActionService } from "../../operator/action-service.ts";
import { PASSWORD, setUp } from "../../operator/testing/setup.ts";
import { openTokens } from "../../tokens.ts";
import { createPanel } from "../app.ts";
import { createPanelClient, createSignedInClient } from "../testing/client.ts";

/** Lists the panel's paths for `method` from its router, so that new routes are tested too. */
function listRoutePaths({ desk, users, journal, data }, method, id) {
  const { app } = createPanel({
    operatorActions: new OperatorActionService(desk, users),
    journal,
    dataDirectory: data,
    url: new URL("http://localhost"),
  });
  return app.routes
    .filter((route) => route.method === method && !/^\/(assets|sign-in)/.test(route.path))
    .map(({ path }) =>
      path
        .replace(":id", id)
        .replace(":name", "payments")
        .replace(/:seq.*/, "0"),
    )
    .flatMap((path) => {
      const [, start, choices] = /(.*):\w+\{\(\?:(.*)\)\}$/.exec(path) ?? [];
      return choices?.split("|").map((choice) => start + choice) ?? [path];
    });
}

function advanceClock(ms) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
  onTestFinished(() => vi.useRealTimers());
}

test("every route requires a session, and an API token is not one", async () => {
  const setup = await setUp();
  const id = await setup.requestApproval();
  const { token } = await openTokens(setup.data).add({ agent: "payments", mandateId: "payments-eu" });
  const server = await setup.serve();
  const client = createPanelClient(server);
  client.cookies.set(`spanward-session-${server.port}`, token);
  const headers = { authorization: `Bearer ${token}`, origin: server.url };

  const pages = listRoutePaths(setup, "GET", id);
  expect(pages).toContain("/journal/export/sealed");
  for (const path of pages)
    expect((await client.get(path, { headers })).headers.get("location"), path).toMatch(/^\/sign-in/);
  for (const path of listRoutePaths(setup, "POST", id))
    expect((await client.post(path, {}, headers)).status, path).toBe(401);
  expect((await client.signIn("on-call", token)).status).toBe(401);
  expect(await setup.listOperatorRecords()).toEqual([]);
});

test("POST requires the session's CSRF token and the panel's origin, and GET has no side effects", async () => {
  const setup = await setUp();
  const id = await setup.requestApproval();
  const server = await setup.serve();
  const [client, other] = [await createSignedInClient(server), await createSignedInClient(server, "finance")];
  const paths = listRoutePaths(setup, "POST", id);
  expect(paths).toContain(`/calls/${id}/approve`);
  for (const path of paths) {
    expect((await client.post(path, { csrf: "" })).status, path).toBe(403);
    expect((await client.post(path, { csrf: other.csrf })).status, path).toBe(403);
    expect((await client.post(path, {}, { origin: "https://example.com" })).status, path).toBe(403);
    const { status } = await client.get(`${path}?csrf=${client.csrf}`);
    expect(status, path).toBe(path === "/account" ? 200 : 404);
  }
  const fields = { name: "on-call", password: PASSWORD };
  for (const headers of [{}, { origin: "http://127.0.0.1:1" }])
    expect((await createPanelClient(server).post("/sign-in", fields, headers)).status).toBe(403);
  expect(await setup.listOperatorRecords()).toEqual([]);
});

test("every page forbids inline code, framing and caching", async () => {
  const setup = await setUp();
  const id = await setup.requestApproval();
  const client = await createSignedInClient(await setup.serve());
  for (const path of [...listRoutePaths(setup, "GET", id), "/nowhere"]) {
    const { status, headers, html } = await client.get(path);
    expect(status, path).toBe(path === "/nowhere" ? 404 : 200);
    expect(headers.get("content-security-policy"), path).toMatch(
      /^default-src 'none'; script-src 'self'; style-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers.get("cache-control"), path).toBe("no-store");
    if (headers.get("content-type").includes("html"))
      expect(html, path).not.toMatch(/<style|\sstyle=|\son\w+=|<script(?![^>]*src=)/);
  }
});

test.each([
  ["a viewer", "auditor", {}, "You are a viewer"],
  ["an operator on a server with no key", "on-call", { operatorKey: undefined }, "--operator-key"],
])("%s has read-only access", async (_, name, flags, reason) => {
  const setup = await setUp();
  const id = await setup.requestApproval();
  const client = await createSignedInClient(await setup.serve(flags), name);
  const { text, html } = await client.get("/");
  expect(text).toContain("charge_card");
  expect(text).toContain(reason);
  expect(html).not.toContain("<form");
  for (const path of listRoutePaths(setup, "POST", id).filter((path) => !/sign-out|account/.test(path)))
    expect((await client.post(path)).status, path).toBe(403);
  expect(await setup.listOperatorRecords()).toEqual([]);
});

test("a new server has no default password, and shows the command that adds a user", async () => {
  const { serve, directory } = await setUp();
  const server = await serve({}, { data: join(directory, "fresh") });
  expect(server.notes.join()).toContain("people add");
  expect((await createPanelClient(server).get("/sign-in")).text).toContain("spanward-server people add NAME");
  expect((await createPanelClient(server).signIn("admin", "")).status).toBe(401);
});

test.each(["on-call", "nobody"])(
  "throttles sign-in as %s after five attempts, including concurrent ones",
  async (name) => {
    const server = await (await setUp()).serve();
    advanceClock(0);
    const attempts = await Promise.all(
      Array.from({ length: 9 }, (_, index) => createPanelClient(server).signIn(name, `guess ${index}`)),
    );
    expect(attempts.map(({ status }) => status).sort()).toEqual([
      401, 401, 401, 401, 401, 429, 429, 429, 429,
    ]);
    expect((await createPanelClient(server).signIn(name.toUpperCase())).headers.get("retry-after")).toBe(
      "30",
    );
    vi.setSystemTime(Date.now() + 30_000);
    expect((await createPanelClient(server).signIn(name, "again")).status).toBe(401);
    expect((await createPanelClient(server).signIn(name)).headers.get("retry-after")).toBe("60");
  },
);

test("failed attempts from other clients do not lock out a known device", async () => {
  const server = await (await setUp()).serve();
  advanceClock(0);
  const knownDevice = await createSignedInClient(server);
  await knownDevice.post("/sign-out");
  for (let attempts = 0; attempts < 5; attempts++) await createPanelClient(server).signIn("on-call", "guess");
  expect((await createPanelClient(server).signIn("on-call")).status).toBe(429);
  expect((await knownDevice.signIn("on-call")).status).toBe(303);
});

test("sign-in redirects to the requested path, but never to another origin", async () => {
  const server = await (await setUp()).serve();
  const getRedirectTarget = async (path) =>
    (await createPanelClient(server).signIn("on-call", PASSWORD, path)).headers.get("location");
  const signInPath = (await createPanelClient(server).get("/journal?kind=denied")).headers.get("location");
  expect(await getRedirectTarget(signInPath)).toBe("/journal?kind=denied");
  for (const next of ["//example.com", "/\\example.com", "/\t/example.com", "https://example.com"])
    expect(await getRedirectTarget(`/sign-in?next=${encodeURIComponent(next)}`)).toBe("/");
});

test("a session is stored hashed, survives a restart and expires after 7 days", async () => {
  const { serve, data } = await setUp();
  const url = new URL("https://spanward.example.com");
  const first = await serve({}, { url });
  const client = createPanelClient(first);
  const { headers } = await client.post(
    "/sign-in",
    { name: "on-call", password: PASSWORD },
    { origin: url.origin },
  );
  expect(headers.getSetCookie()[0]).toMatch(/^__Host-spanward-session=.*; HttpOnly; Secure; SameSite=Lax$/);
  const token = client.cookies.get("__Host-spanward-session");
  const [file] = readdirSync(join(data, "sessions"));
  expect(file + readFileSync(join(data, "sessions", file), "utf8")).not.toContain(token);

  await first.close();
  const restartedClient = createPanelClient(await serve({}, { url }));
  restartedClient.cookies.set("__Host-spanward-session", token);
  expect((await restartedClient.get("/")).status).toBe(200);
  advanceClock(7 * 86_400_000);
  expect((await restartedClient.get("/")).status).toBe(302);
});

test("sign-out, a password change and user removal each invalidate a session immediately", async () => {
  const { serve, users } = await setUp();
  const server = await serve();
  const [signingOut, changingPassword, otherDevice] = [
    await createSignedInClient(server),
    await createSignedInClient(server),
    await createSignedInClient(server),
  ];
  const savedCookies = new Map(signingOut.cookies);
  await signingOut.post("/sign-out");
  for (const pair of savedCookies) signingOut.cookies.set(...pair);
  expect((await signingOut.get("/")).status).toBe(302);

  const password = createRandomText("a new password");
  expect((await changingPassword.post("/account", { current: "wrong", password })).status).toBe(401);
  expect((await changingPassword.post("/account", { current: PASSWORD, password: "short" })).status).toBe(
    400,
  );
  expect((await changingPassword.post("/account", { current: PASSWORD, password })).status).toBe(303);
  expect([(await changingPassword.get("/")).status, (await otherDevice.get("/")).status]).toEqual([200, 302]);

  await users.remove("on-call");
  expect((await changingPassword.get("/")).status).toBe(302);
});

test("rejects an oversized form with 413", async () => {
  const server = await (await setUp()).serve();
  expect((await createPanelClient(server).signIn("on-call", "x".repeat(40_000))).status).toBe(413);
});
