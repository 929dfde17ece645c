import { createDetectorSet, initializeDetectors } from "./detectors/passes.ts";
import { detectPersonalField } from "./detectors/personal-data/passes.ts";
import { RepeatedValues } from "./detectors/personal-data/repeats.ts";
import { ChunkedStream } from "./engine/chunked.ts";
import { retainHiddenClasses } from "./engine/hidden-classes.ts";
import { createIncrementalMasker, toTransformStream } from "./engine/incremental.ts";
import { mergeMatches } from "./engine/merge.ts";
import { Replacer } from "./engine/replacer.ts";
import { type EngineSettings, ScanContext } from "./engine/scan-context.ts";
import { createEngineSettings } from "./engine/search.ts";
import { StringSearcher } from "./engine/string-searcher.ts";
import { computeProcessFingerprint } from "./fingerprint.ts";
import { FINGERPRINT_TEMPLATE, resolveOptions } from "./options.ts";
import { loadPolicyFile } from "./policy/file.ts";
import { refreshEnvironmentSecrets, registerEnvironmentSecrets } from "./registry/environment.ts";
import { rememberSecret } from "./registry/remember-secret.ts";
import { GROUPING_FIELD } from "./rules/personal-data.ts";
import { Placeholder } from "./text/placeholder.ts";
import type {
  ChunkMasker,
  Exemption,
  Finding,
  IncrementalMasker,
  MaskedValue,
  Masker,
  MaskerOptions,
  MaskFailure,
  MaskObserver,
  Match,
  Settings,
} from "./types.ts";
import { createFieldContext, type FieldContext, NO_FIELD } from "./values/field-context.ts";
import { getPersonalField } from "./values/personal-context.ts";
import { maskPrimitive, type StringMasker, ValueCopier } from "./values/value-copier.ts";

/** Releases a masker's `secrets` when its settings are garbage-collected. */
const secretFinalizer =
  typeof FinalizationRegistry === "function"
    ? new FinalizationRegistry<() => void>((release) => release())
    : undefined;

const FINGERPRINT_PLACEHOLDER = new Placeholder(FINGERPRINT_TEMPLATE);

/** Adds the detectors that `settings` enables. */
export const addDetectors = (settings: Settings): EngineSettings =>
  createEngineSettings(settings, createDetectorSet(settings));

const DEFAULT_SETTINGS = addDetectors(resolveOptions({}));

/**
 * Creates a masker from `options` and the policy file that `SPANWARD_CONFIG` names. Throws `MaskOptionError`
 * or `PolicyFileError`. The masker itself never throws.
 */
export function createMasker(options: MaskerOptions = {}): Masker {
  const settings = addDetectors(resolveOptions(options, loadPolicyFile()));
  // Start-up pays for the tables, so that the first request does not.
  initializeDetectors();
  retainHiddenClasses(DEFAULT_SETTINGS);
  if (settings.env) registerEnvironmentSecrets();
  for (const secret of settings.secrets) {
    if (secret === undefined) continue;
    const release = rememberSecret(secret);
    secretFinalizer?.register(settings, release);
  }
  return buildMasker(settings, new StringSearcher(settings), [], []);
}

function buildMasker(
  settings: EngineSettings,
  searcher: StringSearcher,
  observers: readonly MaskObserver[],
  exemptions: readonly Exemption[],
  repeats?: RepeatedValues,
): Masker {
  const replacer = new Replacer(settings, observers, exemptions);
  const reportFailure = (reason: MaskFailure) => replacer.reportFailure(reason);
  const findMatches = (text: string, { name, minThreshold } = NO_FIELD) =>
    searcher.findMatches(name, text, minThreshold);
  const stringMasker: StringMasker = { settings, maskFieldString, reportFailure };

  function maskFieldString(text: string, context: FieldContext): string {
    if (text.length > settings.maxLength) return reportFailure("too-large");
    try {
      const matches = findMatches(text, context);
      if (settings.personalData || repeats) return maskPersonalString(text, context, matches);
      return matches.length === 0 ? text : replacer.replaceMatches(text, matches);
    } catch {
      return reportFailure("masking-failed");
    }
  }

  /** Replaces `textMatches`, and the personal data that the field or the rest of the group identifies. */
  function maskPersonalString(text: string, context: FieldContext, textMatches: readonly Match[]): string {
    let matches = addFieldMatches(settings, text, context, textMatches);
    if (repeats?.isCollecting)
      repeats.addMatches(
        text,
        matches.filter((match) => !replacer.isExempt(text, match)),
      );
    else if (repeats) matches = mergeMatches([...matches, ...repeats.findMatches(text)]);
    if (matches.length === 0) return text;
    if (!GROUPING_FIELD.test(context.name)) return replacer.replaceMatches(text, matches);
    return new Replacer(addFingerprints(settings), observers, exemptions).replaceMatches(text, matches);
  }

  function maskGroup<T>(mask: (masker: Masker) => T, values: readonly MaskedValue[] = []): T {
    if (repeats || (!settings.personalData && values.length === 0)) return mask(masker);
    const groupValues = new RepeatedValues(settings);
    for (const value of values) groupValues.addValue(value);
    // The observers are notified of only the pass whose result is returned.
    const notifications: ((observer: MaskObserver) => void)[] = [];
    const recorder: MaskObserver = {
      onSecret: (secret) => notifications.push((observer) => observer.onSecret?.(secret)),
      onFailure: (reason) => notifications.push((observer) => observer.onFailure?.(reason)),
    };
    const result = mask(buildMasker(settings, searcher, [recorder], exemptions, groupValues));
    groupValues.isCollecting = false;
    if (!groupValues.isEmpty)
      return mask(buildMasker(settings, searcher, observers, exemptions, groupValues));
    for (const notify of notifications) replacer.notifyObservers(notify);
    return result;
  }

  function maskValue<T>(value: T, context: FieldContext): T {
    if (typeof value !== "object" || value === null) return maskPrimitive(stringMasker, value, context) as T;
    if (settings.personalData && !repeats) return maskGroup((grouped) => grouped.field(context.name, value));
    return new ValueCopier(stringMasker).copyValue(value, context) as T;
  }

  function listFindings(text: string): Finding[] {
    if (typeof text !== "string") return [];
    const createFailureFinding = (kind: MaskFailure) => ({ kind, start: 0, end: text.length });
    if (text.length > settings.maxLength) return [createFailureFinding("too-large")];
    try {
      return findMatches(text)
        .filter((match) => !replacer.isExempt(text, match))
        .map((match) => ({ ...replacer.describeSecret(text, match), start: match.start, end: match.end }));
    } catch {
      return [createFailureFinding("masking-failed")];
    }
  }

  function createIncrementalStream(): IncrementalMasker {
    if (settings.env) refreshEnvironmentSecrets();
    return createIncrementalMasker(settings, replacer);
  }

  function createChunkedStream(): ChunkMasker {
    if (settings.env) refreshEnvironmentSecrets();
    const silentReplacer = new Replacer(settings, [], exemptions);
    return new ChunkedStream({ settings, replacer, silentReplacer, findMatches });
  }

  const masker: Masker = {
    policy: settings.policy,
    text: (text) => maskValue(text, NO_FIELD),
    value: (value) => maskValue(value, NO_FIELD),
    field: (name, value) => maskValue(value, typeof name === "string" ? createFieldContext(name) : NO_FIELD),
    find: listFindings,
    stream: () => toTransformStream(createIncrementalStream()),
    incremental: createIncrementalStream,
    chunked: createChunkedStream,
    group: maskGroup,
    observe: (observer) => buildMasker(settings, searcher, [...observers, observer], exemptions, repeats),
    except: (exemption) => buildMasker(settings, searcher, observers, [...exemptions, exemption], repeats),
  };
  return masker;
}

/** Returns `matches`, merged with a match of the whole `text` if its field contains personal data. */
function addFieldMatches(
  settings: EngineSettings,
  text: string,
  context: FieldContext,
  matches: readonly Match[],
): readonly Match[] {
  const field = settings.personalData && getPersonalField(context);
  if (!field || settings.personalData?.isKeptField(context.name)) return matches;
  const scan = new ScanContext(text, settings);
  scan.runDetector(0, detectPersonalField, field);
  return mergeMatches([...matches, ...scan.matches]);
}

/** Returns `settings` with placeholders that differ for different values, even without `fingerprintKey`. */
const addFingerprints = (settings: Settings): Settings => ({
  ...settings,
  placeholder: settings.placeholder.hasFingerprint ? settings.placeholder : FINGERPRINT_PLACEHOLDER,
  computeFingerprint: settings.computeFingerprint ?? computeProcessFingerprint,
});
