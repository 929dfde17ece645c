import { spawn } from "node:child_process";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runSpanward } from "@spanward/testing/processes";
import { withScope } from "spanward";
import { verifyJournal } from "spanward/journal";
import { expect, onTestFinished, test, vi } from "vitest";
import { documents, openGate, pay, spendWithRandomKills } from "./agent.ts";

const parseLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** The gate and CLI tests for every store. `env` contains the variables that the store needs. */
export function testJournalScenarios(createJournalLocation, env = {}) {
  const command = (journal, ...args) => runSpanward([...args, "--journal", journal], { env });

  test("four processes under kill -9 spend one budget exactly, and lose nothing acknowledged", async () => {
    const journal = createJournalLocation();
    const { acknowledged, kills } = await spendWithRandomKills(journal, 2000, env);
    expect(kills).toBeGreaterThan(0);
    const anchors = acknowledged.map(({ hash }) => hash);
    expect(await verifyJournal({ journal, anchors })).toMatchObject({ ok: true });
    expect(parseLines((await command(journal, "log", "--decision", "allow", "--json")).stdout)).toHaveLength(
      2000,
    );
    expect(await runSpanward(["verify", journal, "--replay"])).toMatchObject({ status: 0 });
  });

  test("a call is approved, exported and verified from the command line, while the gate runs", async () => {
    const [journal, directory] = [createJournalLocation(), createTempDirectory()];
    const [keyFile, out] = [join(directory, "operator.pem"), join(directory, "export")];
    const operator = (await runSpanward(["keygen", "--out", keyFile])).stdout.trim();
    const gate = await openGate(journal, documents(100, [operator]));
    const refund = gate.tool("refund", () => "refunded")({ order: 7 });
    const [{ id }] = await vi.waitUntil(async () => {
      const pending = JSON.parse((await command(journal, "pending", "--json")).stdout);
      return pending.length > 0 && pending;
    }, 60_000);
    expect(await command(journal, "approve", id, "--operator-key", keyFile)).toMatchObject({ status: 0 });
    expect(await refund).toBe("refunded");
    const { hash } = await pay(gate);

    const seal = JSON.parse((await command(journal, "export", "--out", out, "--json")).stdout);
    expect(seal).toEqual({ key: expect.stringContaining(gate.journalId), records: 7, head: hash });
    for (const path of [out, journal]) {
      const { status, stdout } = await runSpanward([
        "verify",
        path,
        "--key",
        seal.key,
        "--replay",
        "--operator",
        operator,
        "--json",
      ]);
      expect([status, JSON.parse(stdout)]).toMatchObject([
        0,
        { ok: true, records: 7, head: hash, problem: null },
      ]);
    }
  });

  test("log filters, and follows", async () => {
    const journal = createJournalLocation();
    const gate = await openGate(journal, documents(10));
    const first = await withScope({ tenant: "acme" }, () => pay(gate, 6));
    await pay(gate, 6);
    await gate.settle(first.id, "ok");
    const cases = [
      [["--decision", "deny"], [3]],
      [
        ["--id", first.id],
        [2, 4],
      ],
      [
        ["--id", first.id.slice(0, 8).toUpperCase()],
        [2, 4],
      ],
      [["--tenant", "acme", "--type", "decision"], [2]],
      [["--action", "pay", "--agent", "payments", "--last", "1"], [3]],
      [
        ["--from-seq", "3", "--since", "1h", "--last", "9"],
        [3, 4],
      ],
      [["--until", "2020-01-01"], []],
    ];
    await Promise.all(
      cases.map(async ([flags, seqs]) => {
        const { status, stdout } = await command(journal, "log", "--json", ...flags);
        expect([flags, status, parseLines(stdout).map(({ seq }) => seq)]).toEqual([flags, 0, seqs]);
      }),
    );

    const follower = spawn(process.execPath, [
      `${repositoryRoot}dist/cli.js`,
      "log",
      "-f",
      "-n",
      "1",
      "--journal",
      journal,
    ]);
    onTestFinished(() => void follower.kill());
    let shown = "";
    follower.stdout.on("data", (chunk) => {
      shown += chunk;
    });
    await vi.waitUntil(() => shown, 60_000);
    await pay(gate);
    await vi.waitFor(
      () => expect(shown).toMatch(/^ +4 .* outcome +ok .*\n +5 .* decision +allow +pay .*\n$/),
      60_000,
    );
  });
}
