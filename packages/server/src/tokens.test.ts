import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { expect, test } from "vitest";
import { openTokens } from "./tokens.ts";

const scope = { agent: "payments", mandateId: "payments-eu" };

test("stores only the token's hash, in a file that only its owner can read", async () => {
  const data = join(createTempDirectory(), "data");
  const { token, id } = await openTokens(data).add(scope);
  const file = join(data, "tokens", `${id}.json`);
  expect(readdirSync(join(data, "tokens"))).toEqual([`${id}.json`]);
  expect(readFileSync(file, "utf8")).not.toContain(token.slice(4));
  expect([data, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(openTokens(data).find(token)).toMatchObject(scope);
});

test("stores concurrently added tokens, and revokes each independently", async () => {
  const tokens = openTokens(join(createTempDirectory(), "data"));
  const added = await Promise.all(Array.from({ length: 8 }, () => tokens.add(scope)));
  expect([await tokens.revoke(added[0].id), await tokens.revoke(added[0].id)]).toEqual([true, false]);
  expect(added.filter(({ token }) => tokens.find(token))).toEqual(added.slice(1));
  expect(await tokens.list()).toHaveLength(7);
});

test("reads format version 1, and rejects a corrupt file, a newer version or a hash mismatch", () => {
  const data = createTempDirectory();
  const token = `spw_${"ab".repeat(24)}`;
  const hash = createHash("sha256").update(token).digest("hex");
  const id = hash.slice(0, 12);
  const stored = { v: 1, id, hash, ...scope, tenant: "acme", createdAt: "2027-01-01T00:00:00.000Z" };
  mkdirSync(join(data, "tokens"));
  const tokens = openTokens(data);
  const find = (text) => {
    writeFileSync(join(data, "tokens", `${id}.json`), text);
    return tokens.find(token);
  };
  expect(find(`\uFEFF${JSON.stringify(stored)}\r\n`)).toMatchObject({ ...scope, tenant: "acme" });
  expect(find(JSON.stringify({ ...stored, hash: id.padEnd(64, "0") }))).toBeUndefined();
  for (const text of [
    "",
    JSON.stringify({ ...stored, v: 2 }),
    JSON.stringify(stored).replace("tenant", "tennant"),
  ])
    expect(() => find(text)).toThrow(`${id}.json is damaged`);
});
