import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../access/location.ts";
import { readLine } from "../core/store.ts";
import { moveJournal, resealJournal, sealJournal, verifyJournal } from "../index.ts";
import { secret, testStoreConformance } from "../testing/conformance.ts";
import {
  append,
  appendMany,
  createJournalDirectory,
  createOrderBody,
  createSumFold,
  open as openAt,
} from "../testing/journals.ts";
import {
  controlServer,
  getJournalName,
  newJournalUrl,
  poolerUrl,
  serverUrl,
  sql,
  startFaultyProxy,
} from "../testing/postgres.ts";

const open = (url, options = {}) => openAt(url, { secret, ...options });
const truncate = (url, records) =>
  sql(
    `SET session_replication_role = replica; DELETE FROM spanward_records WHERE journal = '${getJournalName(url)}' AND seq >= ${records}`,
  );

async function createDatabase() {
  const name = `d${randomUUID().slice(0, 8)}`;
  await sql(`CREATE DATABASE ${name}`);
  return { name, url: serverUrl.replace(/postgres$/, name) };
}

describe("through a pooler", () =>
  testStoreConformance({ createLocation: () => newJournalUrl(poolerUrl), truncate }));
describe("store conformance", () => testStoreConformance({ createLocation: newJournalUrl, truncate }));

describe("the tables", () => {
  test("are created once by concurrent writers, under any database defaults, and only with `create`", async () => {
    const { name, url } = await createDatabase();
    await sql(`ALTER DATABASE ${name} SET default_transaction_isolation = serializable;
      ALTER DATABASE ${name} SET standard_conforming_strings = off; ALTER DATABASE ${name} SET synchronous_commit = off`);
    await expect(open(url, { create: false })).rejects.toMatchObject({ code: "JOURNAL_MISSING" });
    expect((await sql("SELECT FROM pg_tables WHERE tablename LIKE 'spanward%'", url)).rowCount).toBe(0);
    const journals = await Promise.all(Array.from({ length: 5 }, () => open(url)));
    await sql(
      `CREATE FUNCTION must_sync() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN ASSERT current_setting('synchronous_commit') = 'on'; RETURN NULL; END $$;
       CREATE TRIGGER must_sync AFTER INSERT ON spanward_records EXECUTE FUNCTION must_sync()`,
      url,
    );
    await Promise.all(journals.map((journal) => appendMany(journal, 10)));
    expect(await verifyJournal({ journal: url })).toMatchObject({ ok: true, records: 51 });

    await sql("UPDATE spanward_version SET version = 2", url);
    await expect(open(url)).rejects.toMatchObject({ code: "JOURNAL_UNKNOWN_VERSION" });
  });

  test("refuse to change, delete or repeat a record", async () => {
    const url = newJournalUrl();
    await open(url);
    for (const statement of [
      "UPDATE spanward_records SET line = ''",
      "DELETE FROM spanward_records",
      "TRUNCATE spanward_records",
    ]) {
      await expect(sql(statement)).rejects.toThrow("append-only");
    }
    await expect(
      sql(`INSERT INTO spanward_records VALUES ('${getJournalName(url)}', 0, '')`),
    ).rejects.toThrow("duplicate key");
  });

  test("work with only the documented privileges, and a rejected write stores nothing", async () => {
    await open(newJournalUrl());
    const [role, password] = [`r${randomUUID().slice(0, 8)}`, randomUUID()];
    await sql(`CREATE ROLE ${role} LOGIN PASSWORD '${password}';
      GRANT SELECT ON spanward_version TO ${role}; GRANT SELECT, INSERT ON spanward_records TO ${role};
      GRANT SELECT, INSERT, UPDATE ON spanward_journals TO ${role}; GRANT SELECT, INSERT, UPDATE, DELETE ON spanward_items TO ${role}`);
    const journal = await open(newJournalUrl(serverUrl.replace(/\/\/.*@/, `//${role}:${password}@`)));
    await append(journal);
    await sql(`REVOKE INSERT ON spanward_records FROM ${role}`);
    const refused = journal.transact((_state, transaction) => {
      transaction.attach("previews", "p", "text");
      transaction.append(createOrderBody(5));
    });
    await expect(refused).rejects.toMatchObject({ code: "JOURNAL_WRITE_FAILED" });
    expect([journal.state.sum, await journal.listAttachments("previews")]).toEqual([1, []]);
  });
});

test("concurrent transactions share a commit, and time comes from the database", async () => {
  const url = newJournalUrl();
  const before = Date.now();
  const clock = vi.spyOn(Date, "now").mockReturnValue(0);
  const records = await appendMany(await open(url), 64).finally(() => clock.mockRestore());
  expect(Date.parse(records[0].ts)).toBeGreaterThanOrEqual(before);
  const { rowCount } = await sql(
    `SELECT DISTINCT xmin::text FROM spanward_records WHERE journal = '${getJournalName(url)}' AND seq > 0`,
  );
  expect(rowCount).toBe(1);
});

describe("faults", () => {
  test("a commit whose reply is lost succeeds, once", async () => {
    const link = await startFaultyProxy();
    const journal = await open(newJournalUrl(link.url));
    link.atInsert = "lose the reply";
    expect((await append(journal, 5)).seq).toBe(1);
    expect([link.atInsert, (await append(journal)).seq, journal.state.sum]).toEqual([undefined, 2, 6]);
  });

  test("a commit that never arrives fails, and leaves nothing", async () => {
    const link = await startFaultyProxy();
    const journal = await open(newJournalUrl(link.url));
    link.atInsert = "lose the request";
    await expect(append(journal, 5)).rejects.toMatchObject({ code: "JOURNAL_WRITE_FAILED" });
    expect([(await append(journal)).seq, journal.state.sum]).toEqual([1, 1]);
  });

  test("a stalled lock holder is disconnected, and its late commit fails", async () => {
    const link = await startFaultyProxy();
    const url = newJournalUrl();
    const [other, quiet] = [
      await open(url),
      await open(url.replace(serverUrl, link.url), { lockTimeoutMs: 3000 }),
    ];
    link.atInsert = "hold the request";
    const late = append(quiet, 5).catch((error) => error);
    await vi.waitFor(() => expect(link.deliver).toBeDefined());
    expect((await append(other, 7)).seq).toBe(1);
    link.deliver();
    expect(await late).toMatchObject({ code: "JOURNAL_WRITE_FAILED" });
    expect([(await append(quiet)).seq, quiet.state.sum]).toEqual([2, 8]);
  });

  test("a server that crashes under load loses nothing acknowledged, and writers reconnect automatically", async () => {
    const url = newJournalUrl();
    const journals = [await open(url), await open(url)];
    const acknowledged = [];
    const failures = new Set();
    let running = true;
    const callers = [...journals, ...journals].map(async (journal) => {
      while (running)
        await append(journal).then(
          ({ hash }) => acknowledged.push(hash),
          ({ code }) => failures.add(code),
        );
    });
    const progress = async () => {
      const count = acknowledged.length;
      await vi.waitFor(() => expect(acknowledged.length).toBeGreaterThan(count + 20), 60_000);
    };
    await progress();
    await controlServer("stop", "-m", "immediate");
    await controlServer("start");
    await progress();
    running = false;
    await Promise.all(callers);
    const { ok, records } = await verifyJournal({ journal: url, anchors: acknowledged });
    expect(ok).toBe(true);
    expect(failures.size).toBeGreaterThan(0);
    if (!failures.has("JOURNAL_WRITE_UNCERTAIN")) expect(records).toBe(acknowledged.length + 1);
  });

  test("a server restart between calls fails no call", async () => {
    const journal = await open(newJournalUrl());
    await controlServer("restart", "-m", "fast");
    expect((await append(journal)).seq).toBe(1);
  });

  test.each([
    "plainword",
    "plain/word",
    "12/plainword",
    "plain?word",
    "12?plainword",
    "plain#word",
    "plain@word",
    "plain%zzword",
    "plain word",
  ])("the password %j is in no error", async (password) => {
    const error = await open(serverUrl.replace(/:[^:]*@/, `:${password}@`)).catch((caught) => caught);
    expect(error.code).toMatch(/^JOURNAL_(UNAVAILABLE|INVALID_OPTION)$/);
    expect(inspect(error, { depth: 9 })).not.toMatch(/plain/);
  });
});

describe("a journal whose records were deleted", () => {
  const deleteItems = "DELETE FROM spanward_items";
  const deleteRow = "DELETE FROM spanward_journals";
  const deleteCheckpoint = "UPDATE spanward_journals SET checkpoint = NULL";

  test.each([[[deleteCheckpoint]], [[deleteCheckpoint, deleteItems]], [[deleteRow]]])(
    "is not created again after %j, and is broken",
    async (statements) => {
      const url = newJournalUrl();
      const journal = await open(url);
      await append(journal);
      await journal.close();
      await truncate(url, 0);
      for (const statement of statements) await sql(`${statement} WHERE journal = '${getJournalName(url)}'`);
      await expect(open(url)).rejects.toMatchObject({ code: "JOURNAL_TRUNCATED" });
      expect(await verifyJournal({ journal: url })).toMatchObject({ verdict: "broken" });
    },
  );

  test("except the first opens only after a reseal", async () => {
    const url = newJournalUrl();
    await (await open(url)).close();
    await sql(`${deleteRow} WHERE journal = '${getJournalName(url)}'`);
    await expect(open(url)).rejects.toMatchObject({ code: "JOURNAL_BAD_CHECKPOINT" });
    await resealJournal({ journal: url, secret });
    expect((await append(await open(url))).seq).toBe(2);
  });

  test("differs from one whose creation failed", async () => {
    const link = await startFaultyProxy();
    const url = newJournalUrl(link.url);
    link.atInsert = "lose the request";
    await expect(open(url)).rejects.toMatchObject({ code: "JOURNAL_WRITE_FAILED" });
    expect((await append(await open(url))).seq).toBe(1);
  });
});

test("quotes and backslashes are stored unchanged, whatever standard_conforming_strings is", async () => {
  const name = String.raw`a'\';--$$\\`;
  for (const setting of ["on", "off"]) {
    const url = `${newJournalUrl()}&options=-c%20standard_conforming_strings%3D${setting}`;
    const store = await openStore(url, { create: true, lockTimeoutMs: 10_000 });
    onTestFinished(() => store.close());
    await store.lock();
    await store.commit({ lines: [name], put: [{ namespace: "names", name, data: Buffer.from(name) }] });
    const data = await store.get({ namespace: "names", name });
    expect([await readLine(store, 0), ...(await store.list("names")), `${data}`]).toEqual([name, name, name]);
  }
});

describe("moveJournal", () => {
  test("keeps every record, digest and attachment, and retires the directory", async () => {
    const { directory, id } = await createJournalDirectory(5000);
    const running = await openAt(directory);
    await running.transact((_state, transaction) => transaction.attach("previews", "p", "text"));
    const { key, head } = await sealJournal({ journal: directory });
    const to = newJournalUrl();
    await expect(moveJournal({ journal: directory, to, secret })).rejects.toThrow("digest.key");
    const own = readFileSync(join(directory, "keys", "digest.key"), "utf8");
    expect(await moveJournal({ journal: directory, to, secret: own })).toMatchObject({ records: 5002 });

    const fold = createSumFold();
    const moved = await open(to, { secret: own, create: false, fold });
    expect([moved.id, moved.state.sum, fold.calls]).toEqual([id, 5000, 1]);
    expect([moved.digest("tenant", "a"), await moved.readAttachment("previews", "p")]).toEqual([
      running.digest("tenant", "a"),
      "text",
    ]);
    expect((await verifyJournal({ journal: to, key, anchors: [head] })).ok).toBe(true);
    await expect(append(running)).rejects.toMatchObject({ code: "JOURNAL_REPLACED" });
    await expect(openAt(directory)).rejects.toThrow("moved to PostgreSQL");
  });

  test("changes nothing if the name is taken or the connection breaks", async () => {
    const { directory } = await createJournalDirectory(3, { secret });
    const [taken, link] = [newJournalUrl(), await startFaultyProxy()];
    await open(taken);
    await expect(moveJournal({ journal: directory, to: taken, secret })).rejects.toMatchObject({
      code: "JOURNAL_EXISTS",
    });
    const to = newJournalUrl(link.url);
    link.atInsert = "lose the request";
    await expect(moveJournal({ journal: directory, to, secret })).rejects.toMatchObject({
      code: "JOURNAL_WRITE_FAILED",
    });
    await expect(open(to, { create: false })).rejects.toMatchObject({ code: "JOURNAL_MISSING" });
    expect((await append(await open(directory))).seq).toBe(4);
    expect(await moveJournal({ journal: directory, to, secret })).toMatchObject({ records: 5 });
  });
});
