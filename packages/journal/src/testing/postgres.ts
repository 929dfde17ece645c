import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { runProcess } from "@spanward/testing/processes";
import pg from "pg";
import { expect, onTestFinished, vi } from "vitest";

// `.ci/postgres` starts the servers and sets these.
export const {
  TEST_POSTGRES_URL: serverUrl,
  TEST_POOLER_URL: poolerUrl,
  TEST_POSTGRES_CONTROL: control,
} = process.env;

export const newJournalUrl = (url = serverUrl) => `${url}?journal=${randomUUID()}`;
export const getJournalName = (url) => new URL(url).searchParams.get("journal");

export async function sql(text, url = serverUrl) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

/** Runs `pg_ctl` on the server. */
export async function controlServer(...args) {
  const [command, ...rest] = control.split(" ");
  expect(
    await runProcess(command, [...rest, ...args], { env: { PATH: `${process.env.PATH}:/usr/sbin` } }),
  ).toMatchObject({ status: 0 });
}

const WAIT_OPTIONS = { timeout: 30_000, interval: 20 };
const WAITING_BACKENDS = "pg_stat_activity WHERE wait_event = 'SyncRep'";

/** Resolves once a commit is waiting for the synchronous standby. */
export const waitForBlockedCommit = () =>
  vi.waitUntil(async () => (await sql(`SELECT FROM ${WAITING_BACKENDS}`)).rowCount > 0, WAIT_OPTIONS);

/** Calls `pg_cancel_backend` or `pg_terminate_backend` on every commit that waits for the standby. */
export const signalBlockedCommits = (functionName) =>
  sql(`SELECT ${functionName}(pid) FROM ${WAITING_BACKENDS}`);

async function setStandbyNames(names) {
  await sql(`ALTER SYSTEM SET synchronous_standby_names = '${names}'`);
  await sql("SELECT pg_reload_conf()");
}

/** Makes every commit wait for a synchronous standby until the test ends. None is connected. */
export async function requireStandby() {
  onTestFinished(() => setStandbyNames(""));
  await setStandbyNames("*");
  // The setting reaches the server's processes asynchronously, so commit until a commit blocks.
  let isBlocked = false;
  const probing = (async () => {
    while (!isBlocked) await sql("SELECT pg_logical_emit_message(true, '', '')");
  })();
  await waitForBlockedCommit();
  isBlocked = true;
  await signalBlockedCommits("pg_cancel_backend");
  await probing;
}

/** Connects `pg_receivewal` as a synchronous standby until the test ends. */
export async function startStandby() {
  const binaryDirectory = dirname(control.split(" ").find((word) => word.endsWith("/pg_ctl")));
  const args = ["--synchronous", "--no-loop", "--directory", createTempDirectory(), "--dbname", serverUrl];
  const standby = spawn(join(binaryDirectory, "pg_receivewal"), args, { stdio: "ignore" });
  const exited = once(standby, "exit");
  onTestFinished(async () => {
    standby.kill("SIGKILL");
    await exited;
  });
  await vi.waitUntil(
    async () => (await sql("SELECT FROM pg_stat_replication WHERE sync_state = 'sync'")).rowCount > 0,
    WAIT_OPTIONS,
  );
}

/**
 * A relay to the server. Set `atInsert` to lose the next commit's request or its reply, or to hold the request back.
 * While `isUnresponsive` is set, it accepts connections and forwards nothing.
 */
export async function startFaultyProxy() {
  const target = new URL(serverUrl);
  const sockets = new Set();
  const link = { url: "", atInsert: undefined, deliver: undefined, isUnresponsive: false };
  const relay = createServer((client) => {
    const server = connect(Number(target.port), target.hostname);
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => other.end());
    }
    server.pipe(client);
    client.on("data", (bytes) => {
      if (link.isUnresponsive) return;
      const fault = bytes.includes("INSERT INTO spanward_records") ? link.atInsert : undefined;
      if (fault) link.atInsert = undefined;
      if (fault === "lose the request") return client.destroy();
      if (fault === "hold the request") {
        link.deliver = () => server.write(bytes);
        return;
      }
      if (fault === "lose the reply")
        server
          .unpipe(client)
          .once("data", () => client.destroy())
          .resume();
      server.write(bytes);
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  link.url = serverUrl.replace(`:${target.port}/`, `:${relay.address().port}/`);
  return link;
}
