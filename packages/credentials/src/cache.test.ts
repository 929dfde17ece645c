import { setTimeout as sleep } from "node:timers/promises";
import { maskSecrets } from "@spanward/mask";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, test, vi } from "vitest";
import { cachedCredentials } from "./cache.ts";

const createEchoGet = () => vi.fn(async (tenant, service) => JSON.stringify([tenant, service]));

test("concurrent callers share one fetch, and later ones need none", async () => {
  const get = createEchoGet();
  const store = cachedCredentials({ get });
  const values = await Promise.all(Array.from({ length: 50 }, () => store.get("acme", "stripe")));
  expect(new Set([...values, await store.get("acme", "stripe")])).toEqual(new Set(['["acme","stripe"]']));
  expect(get).toHaveBeenCalledTimes(1);
});

test("pairs with the same concatenation have separate entries", async () => {
  const store = cachedCredentials({ get: createEchoGet() });
  const pairs = [
    ["b:c", "a"],
    ["c", "a:b"],
    [undefined, "a:b:c"],
    [undefined, "a"],
    ["", "a"],
    ["undefined", "a"],
  ];
  for (const [tenant, service] of pairs)
    expect(await store.get(tenant, service)).toBe(JSON.stringify([tenant, service]));
});

test.each([0, 5])("an expired value is not used, even when the store is down (ttlMs %i)", async (ttlMs) => {
  const get = vi.fn().mockResolvedValueOnce("old").mockRejectedValueOnce(new Error("down"));
  const store = cachedCredentials({ get }, { ttlMs });
  await store.get("acme", "stripe");
  await sleep(20);
  await expect(store.get("acme", "stripe")).rejects.toThrow("down");
});

test("the least recently used value is evicted first", async () => {
  const get = createEchoGet();
  const store = cachedCredentials({ get }, { maxEntries: 2 });
  for (const tenant of "abacab") await store.get(tenant, "stripe");
  expect(get.mock.calls.map(([tenant]) => tenant).join("")).toBe("abcb");
});

test("an error, a missing value and a non-string value are not cached", async () => {
  const get = vi
    .fn()
    .mockImplementationOnce(() => {
      throw new Error("down");
    })
    .mockResolvedValueOnce(null)
    .mockResolvedValueOnce({ key: "value" })
    .mockResolvedValueOnce("value");
  const store = cachedCredentials({ get });
  await expect(store.get("acme", "stripe")).rejects.toThrow("down");
  expect(await store.get("acme", "stripe")).toBeUndefined();
  await expect(store.get("acme", "stripe")).rejects.toMatchObject({ code: "CREDENTIAL_VALUE_INVALID" });
  expect(await store.get("acme", "stripe")).toBe("value");
});

test("a fetch that times out is aborted, and retried by the next call", async () => {
  const get = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => {}))
    .mockReturnValueOnce("value");
  const store = cachedCredentials({ get }, { timeoutMs: 10 });
  await expect(store.get("acme", "stripe")).rejects.toMatchObject({ code: "CREDENTIAL_STORE_TIMEOUT" });
  expect(get.mock.calls[0][2].signal.aborted).toBe(true);
  expect(await store.get("acme", "stripe")).toBe("value");
});

test.each([
  ["invalidate", (store) => store.invalidate("acme", "stripe")],
  ["clear", (store) => store.clear()],
])("%s evicts the value, and discards a fetch that is in flight", async (_, evict) => {
  let resolveFetch;
  const get = vi
    .fn()
    .mockReturnValueOnce(new Promise((resolve) => (resolveFetch = resolve)))
    .mockResolvedValueOnce("second")
    .mockResolvedValueOnce("third");
  const store = cachedCredentials({ get });
  const staleFetch = store.get("acme", "stripe");
  evict(store);
  expect(await store.get("acme", "stripe")).toBe("second");
  resolveFetch("first");
  await staleFetch;
  expect(await store.get("acme", "stripe")).toBe("second");
  evict(store);
  expect(await store.get("acme", "stripe")).toBe("third");
});

test("a returned value is registered as a secret", async () => {
  const value = createRandomText("cache", 20);
  await cachedCredentials({ get: () => value }).get("acme", "stripe");
  expect(maskSecrets(`a ${value} b`)).not.toContain(value);
});

test.each([{ ttlMs: -1 }, { ttlMs: Number.NaN }, { maxEntries: 0 }, { timeoutMs: 2 ** 31 }])(
  "%j is rejected",
  (options) => {
    expect(() => cachedCredentials({ get: createEchoGet() }, options)).toThrow(Object.keys(options)[0]);
  },
);
