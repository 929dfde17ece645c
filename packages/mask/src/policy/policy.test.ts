import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createMasker, PolicyFileError } from "../index.ts";

const vendorKey = ["sk", "live", "7hQ2mVx9LrT4bNc8WpZk3JdY6sFa"].join("_");
const folderToken = ["fld", "cnXz8Qp", "2LmW7vRt4Ka9"].join("");

function usePolicyFile(content) {
  const directory = mkdtempSync(join(tmpdir(), "spanward-"));
  const path = join(directory, "spanward.yaml");
  if (content !== undefined) writeFileSync(path, content);
  vi.stubEnv("SPANWARD_CONFIG", path);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(directory, { recursive: true });
  });
  return path;
}

const YAML_POLICY = String.raw`mask:
  pii: true
  names: [doorCode]
  rules: [{ id: badge, pattern: "BDG-\\d{8}" }]
  keepFields: [folder_token]
  dropContent: true
`;
const CODE_POLICY = {
  pii: true,
  names: ["doorCode"],
  rules: [{ id: "badge", pattern: /BDG-\d{8}/ }],
  keepFields: ["folder_token"],
  dropContent: true,
};
const JSON_POLICY = JSON.stringify(
  { mask: { ...CODE_POLICY, rules: [{ id: "badge", pattern: "BDG-\\d{8}" }] } },
  null,
  "\t",
);
const input = { to: "ada@example.com", doorCode: "open", note: "BDG-20270108", folder_token: folderToken };
const expected = {
  to: "[REDACTED:email]",
  doorCode: "[REDACTED:secret]",
  note: "[REDACTED:badge]",
  folder_token: folderToken,
};

describe("the policy file", () => {
  test("sets phoneRegions, and keepFields in code does not exempt its personal data", () => {
    usePolicyFile("mask:\n  pii: true\n  phoneRegions: [ES]\n");
    const masked = createMasker({ keepFields: ["zip"] }).value({ note: "612 345 678", zip: "28013" });
    expect(masked).toEqual({ note: "[REDACTED:phone]", zip: "[REDACTED:address]" });
  });

  test.each([
    ["YAML", YAML_POLICY],
    ["CR line ends", YAML_POLICY.replaceAll("\n", "\r")],
    ["JSON indented with tabs", JSON_POLICY],
    ["a byte order mark and CRLF", `\ufeff${YAML_POLICY.replaceAll("\n", "\r\n")}`],
  ])("%s has the same result and hash as the same options in code", (_format, content) => {
    const { hash } = createMasker(CODE_POLICY).policy;
    usePolicyFile(content);
    const masker = createMasker();
    expect(masker.value(input)).toEqual(expected);
    expect(masker.policy).toMatchObject({ hash, dropContent: true });
  });

  test("options in code add to it and cannot disable it", () => {
    usePolicyFile(YAML_POLICY);
    const masker = createMasker({
      pii: false,
      names: ["gateCode"],
      rules: [],
      dropContent: false,
      keepFields: ["doorCode"],
      allow: [/.*/],
    });
    expect(masker.value(input)).toEqual(expected);
    expect(masker.policy.dropContent).toBe(true);
    expect(masker.text(vendorKey)).toBe(vendorKey);
    expect(createMasker({ names: ["gateCode"] }).field("gateCode", "open")).toBe("[REDACTED:secret]");
  });

  test("a name with a decomposed accent matches the composed one", () => {
    usePolicyFile("mask:\n  names: [tu\u0308rcode]");
    expect(createMasker().text("t\u00fcrcode=open")).toBe("t\u00fcrcode=[REDACTED:secret]");
  });

  test("patterns take flags, in rules and in allow", () => {
    usePolicyFile(
      "mask:\n  rules: [{ id: badge, pattern: 'bdg-\\d+', flags: i }]\n  allow: [{ pattern: 'BDG-0+' }]",
    );
    expect(createMasker().text("BDG-17 BDG-00")).toBe("[REDACTED:badge] BDG-00");
  });

  test.each([
    ["mask:\n  pii: true\n  PII: true", 3, '"PII" is unknown'],
    ["mask:\n\n  pii: yes", 3, '"pii" must be true, false'],
    ["mask:\n  names:\n    - doorCode\n    - 42", 4, '"names" must be'],
    [
      "mask:\n  rules:\n    - { id: a, pattern: a }\n    - { id: b, pattern: '(' }",
      4,
      "not a valid JavaScript",
    ],
    ["mask:\n  rules:\n    - { id: a, pattern: a, flag: i }", 3, "a key other than"],
    ['mask:\n  rules:\n    - { id: a, pattern: "\\d+" }', 3, "double each backslash"],
    ['mask:\n  rules:\n    - { id: a, pattern: "\\bBDG" }', 3, "backspace"],
    ["mask:\n  rules:\n    - { id: a, pattern: /BDG/i }", 3, "between slashes"],
    ["mask:\n  pii: true\n  pii: false", 3, "appears twice"],
    ["mask:\npii: true", 2, "one top-level key"],
    ["mask:\n\tpii: true", 2, "not tabs"],
    ["mask: [pii]", 1, "must be an object"],
    ["mask:\n  placeholder: <{fingerprint}>", 2, "fingerprintKey"],
    [`mask:\n  secrets: [*${vendorKey}]`, 2, "no anchor"],
    [`mask:\n  secrets: !${vendorKey} a`, 2, "not valid YAML"],
    ["", 1, "one top-level key"],
    [Buffer.from("\ufeffmask:", "utf16le"), undefined, "not valid UTF-8"],
    [undefined, undefined, "cannot be read (ENOENT)"],
  ])("%j is refused at line %s", (content, line, message) => {
    const path = usePolicyFile(content);
    expect(createMasker).toThrow(PolicyFileError);
    expect(createMasker).toThrow(expect.objectContaining({ code: "CONFIG_INVALID", path, line }));
    expect(createMasker).toThrow(message);
    expect(createMasker).not.toThrow(vendorKey);
  });
});

test("the policy's hash depends on the options, but not on their order or on secrets", () => {
  const computeHash = (options) => createMasker(options).policy.hash;
  expect(computeHash({ names: ["aa", "bb"] })).toBe(
    computeHash({ names: ["bb", "aa"], secrets: [vendorKey] }),
  );
  const variants = Object.entries(CODE_POLICY).map(([name, value]) => ({ [name]: value }));
  expect(new Set([{}, ...variants].map(computeHash)).size).toBe(variants.length + 1);
});

describe("keepFields", () => {
  const masker = createMasker({ keepFields: ["folder_token", "sig"] });

  test.each([
    { folder_token: folderToken },
    { "args.folderToken": folderToken },
    { name: "folder_token", value: folderToken },
    ["list", "--folder-token", folderToken],
    JSON.stringify({ args: JSON.stringify({ folder_token: folderToken }) }),
    `FOLDER_TOKEN=${folderToken}`,
    `https://example.com/list?folder_token=${folderToken}&sig=${folderToken}`,
    `name,folder_token\nreports,${folderToken}\n`,
  ])("keeps %j", (value) => {
    expect(createMasker().value(value)).not.toEqual(value);
    expect(masker.value(value)).toEqual(value);
  });

  test("still masks vendor formats, known secrets and longer names", () => {
    const secret = "correct-horse-battery-9";
    const { value } = createMasker({ keepFields: ["token"], secrets: [secret] });
    expect(value([{ token: vendorKey }, { token: secret }, { access_token: folderToken }])).toEqual([
      { token: "[REDACTED:stripe-secret-key]" },
      { token: "[REDACTED:known-secret]" },
      { access_token: "[REDACTED:token]" },
    ]);
  });
});
