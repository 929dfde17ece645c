import {
  API_KEY_CLASSIFICATION,
  classifyKey,
  classifyParameter,
  createKeyClassifier,
  excludeFields,
  splitKeyName,
} from "./classify/key.ts";
import { CUSTOM_NAME_KIND } from "./detectors/personal-data/passes.ts";
import { compileRule } from "./detectors/regex.ts";
import { createFingerprinter } from "./fingerprint.ts";
import { hashPolicy } from "./policy/hash.ts";
import { listPersonalKinds, mergeOptions } from "./policy/merge.ts";
import { validateOptionDependencies, validateOptionTypes } from "./policy/validate.ts";
import { NATIONAL_PHONE_FORMATS } from "./rules/personal-data.ts";
import { Placeholder } from "./text/placeholder.ts";
import type { MaskerOptions, PersonalDataSettings, Settings } from "./types.ts";

export const FINGERPRINT_TEMPLATE = "[REDACTED:{kind}:{fingerprint}]";
const DEFAULT_MAX_LENGTH = 32 * 2 ** 20;
const DEFAULT_MAX_DEPTH = 128;

function createAllowlist(allow: readonly (string | RegExp)[] = []): (secret: string) => boolean {
  const exactValues = new Set(allow);
  const patterns = allow
    .filter((item) => item instanceof RegExp)
    .map(({ source, flags }) => new RegExp(`^(?:${source})$`, flags.replace(/[gym]/g, "")));
  return (secret) => exactValues.has(secret) || patterns.some((pattern) => pattern.test(secret));
}

/** The `allow` of `code` does not apply to the rules, names and personal data that `file` requires. */
function combineAllowlists(file: MaskerOptions, code: MaskerOptions): Settings["isAllowed"] {
  if (!file.allow?.length && !code.allow?.length) return undefined;
  const [isAllowedByFile, isAllowedByCode] = [createAllowlist(file.allow), createAllowlist(code.allow)];
  const requiredKinds = new Set<string>([
    ...listPersonalKinds(file),
    ...(file.rules ?? []).map(({ id }) => id),
  ]);
  if (file.names?.length) requiredKinds.add(CUSTOM_NAME_KIND);
  return (secret, kind) => isAllowedByFile(secret) || (!requiredKinds.has(kind) && isAllowedByCode(secret));
}

/** The `keepFields` of the options in code do not apply if `file` requires personal data to be masked. */
function resolvePersonalData(options: MaskerOptions, file: MaskerOptions): PersonalDataSettings | undefined {
  const kinds = new Set(listPersonalKinds(options));
  if (kinds.size === 0) return undefined;
  const { keepFields = [] } = listPersonalKinds(file).length > 0 ? file : options;
  const classifyUnlessKept = excludeFields(() => API_KEY_CLASSIFICATION, keepFields);
  return {
    kinds,
    phoneFormats: (options.phoneRegions ?? []).flatMap((region) => NATIONAL_PHONE_FORMATS[region] ?? []),
    isKeptField: (name) => keepFields.length > 0 && !classifyUnlessKept(name),
  };
}

const getLongestWord = (name: string) => splitKeyName(name).reduce((a, b) => (b.length >= a.length ? b : a));

/** Validates the options in `code`, and adds them to the validated options of the policy `file`. */
export function resolveOptions(code: MaskerOptions, file: MaskerOptions = {}): Settings {
  validateOptionTypes(code);
  const options = mergeOptions(file, code);
  validateOptionDependencies(options);
  const { rules = [], names = [], keepFields = [], allow = [], secrets = [], fingerprintKey } = options;
  const { env = true, dropContent = false } = options;
  const { maxLength = DEFAULT_MAX_LENGTH, maxDepth = DEFAULT_MAX_DEPTH } = options;
  const template = options.placeholder ?? (fingerprintKey ? FINGERPRINT_TEMPLATE : "[REDACTED:{kind}]");
  const placeholder = new Placeholder(template);
  const pii = listPersonalKinds(options);
  const hasCustomNames = names.length + keepFields.length > 0 || options.placeholder;
  let hash: string | undefined;
  return {
    env,
    isKnownSecretsOnly: false,
    patterns: rules.map(compileRule),
    personalData: resolvePersonalData(options, file),
    classify: hasCustomNames
      ? createKeyClassifier(names, keepFields, placeholder.globalPattern)
      : classifyKey,
    classifyParameter:
      keepFields.length > 0 ? excludeFields(classifyParameter, keepFields) : classifyParameter,
    customKeywords: names.map(getLongestWord),
    isAllowed: combineAllowlists(file, code),
    placeholder,
    computeFingerprint: fingerprintKey ? createFingerprinter(fingerprintKey) : undefined,
    maxLength,
    maxDepth,
    secrets,
    policy: {
      dropContent,
      placeholderPattern: new RegExp(placeholder.globalPattern),
      get hash() {
        // `secrets` and `fingerprintKey` are omitted, so that the exported digest cannot confirm a guess.
        hash ??= hashPolicy({
          rules,
          names,
          keepFields,
          allow,
          pii,
          ...(options.phoneRegions?.length && { phoneRegions: options.phoneRegions }),
          env,
          dropContent,
          template,
          maxLength,
          maxDepth,
        });
        return hash;
      },
    },
  };
}
