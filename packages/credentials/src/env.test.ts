import { maskSecrets } from "@spanward/mask";
import { createRandomText } from "@spanward/testing/secrets";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { envCredentials } from "./env.ts";
import { buildSecretPath, buildVariableName, prefixLeadingDigit } from "./names.ts";

test.each([
  [undefined, "stripe", "STRIPE_KEY"],
  ["acme", "stripe", "ACME_STRIPE_KEY"],
  ["acme-corp", "stripe", "ACME_CORP_STRIPE_KEY"],
  ["acme_corp", "stripe", "ACME__5FCORP_STRIPE_KEY"],
  ["Acme", "stripe", "__41CME_STRIPE_KEY"],
  ["org_2abC", "stripe", "ORG__5F2AB__43_STRIPE_KEY"],
  ["jo@acme.com", "stripe", "JO__40ACME__2ECOM_STRIPE_KEY"],
  ["550e8400-e29b-41d4-a716-446655440000", "s3", "_550E8400_E29B_41D4_A716_446655440000_S3_KEY"],
  ["acme", "google-maps", "ACME_GOOGLE__2DMAPS_KEY"],
])("%s and %s read %s", (tenant, service, variable) => {
  const store = envCredentials({ env: { [variable]: "value" } });
  expect(store.get(tenant, service)).toBe("value");
  expect(store.describe(tenant, service)).toBe(`the environment variable ${variable}`);
});

test("a name that starts with a digit is also read without the underscore prefix", () => {
  expect(envCredentials({ env: { "42_STRIPE_KEY": "value" } }).get("42", "stripe")).toBe("value");
});

test("no two pairs share a variable or a path", () => {
  const generateNames = (length) =>
    length
      ? [
          "",
          ...generateNames(length - 1).flatMap((suffix) =>
            [..."aA-_41"].map((character) => character + suffix),
          ),
        ]
      : [""];
  const pairs = [undefined, ...generateNames(4).slice(1)].flatMap((tenant) =>
    generateNames(2)
      .slice(1)
      .map((service) => [tenant, service]),
  );
  const variables = pairs.flatMap(([tenant, service]) => {
    const name = buildVariableName("", tenant, service);
    return [...new Set([name, prefixLeadingDigit(name)])];
  });
  expect(new Set(variables).size).toBe(variables.length);
  expect(new Set(pairs.map(([tenant, service]) => buildSecretPath("p", tenant, service))).size).toBe(
    pairs.length,
  );
});

test("every accepted tenant yields a valid shell variable name", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\w@+=-][\w.@+=-]{0,40}$/), (tenant) => {
      expect(prefixLeadingDigit(buildVariableName("", tenant, "stripe"))).toMatch(
        /^[A-Z_][A-Z0-9_]*_STRIPE_KEY$/,
      );
    }),
    { seed: 7 },
  );
});

test.each([
  "",
  ".",
  "..",
  "../acme",
  "a/b",
  "a b",
  "a%2Fb",
  "a?b",
  "a#b",
  "arn:aws",
  "acme\n",
  "ſtripe",
  "a".repeat(129),
  null,
  7,
])("the tenant %j is rejected", (tenant) => {
  const expectedError = expect.objectContaining({ code: "CREDENTIAL_NAME_INVALID" });
  expect(() => envCredentials({ env: { STRIPE_KEY: "value" } }).get(tenant, "stripe")).toThrow(expectedError);
  expect(() => buildSecretPath("p", tenant, "stripe")).toThrow(expectedError);
});

test("a tenant cannot reach the program's own keys", () => {
  const env = {
    AWS_SECRET_ACCESS_KEY: "own",
    OPENAI_API_KEY: "own",
    TENANT_OPENAI_API_KEY: "theirs",
    API_KEY: "plain",
  };
  expect(() => envCredentials({ env }).get("aws-secret", "access")).toThrow(/unrelated \*_ACCESS_KEY/);
  expect(() => envCredentials({ env }).get("openai", "api")).toThrow(/prefix/);
  expect(envCredentials({ env }).get("aws", "secret_access")).toBeUndefined();
  expect(envCredentials({ env }).get(undefined, "api")).toBe("plain");
  expect(envCredentials({ env, prefix: "TENANT_" }).get("openai", "api")).toBe("theirs");
});

test("a lookup never falls back to a shared or another tenant's variable", () => {
  const store = envCredentials({
    env: { STRIPE_KEY: "shared", ACME_MAIL_KEY: "acme's", BETA_STRIPE_KEY: "" },
  });
  expect(store.get("acme", "stripe")).toBeUndefined();
  expect(store.get("beta", "stripe")).toBeUndefined();
  expect(store.get(undefined, "acme_mail")).toBeUndefined();
});

test("process.env is read at each call, and the value is registered as a secret", () => {
  const store = envCredentials();
  const value = createRandomText("env", 20);
  expect(maskSecrets(`a ${value} b`)).toContain(value);
  vi.stubEnv("ACME_LATE_KEY", value);
  expect(store.get("acme", "late")).toBe(value);
  vi.unstubAllEnvs();
  expect(maskSecrets(`a ${value} b`)).not.toContain(value);
});
