import type { MeterProvider } from "@opentelemetry/api";
import { MASKER_OPTION_NAMES, type Masker, type MaskerOptions, MaskOptionError } from "@spanward/mask";
import type { Recognizer } from "./masking/recognizer.ts";

/** The options that every route accepts in addition to its own. */
export interface MaskingOptions extends MaskerOptions {
  /** An existing masker, instead of the options that `createMasker` takes. */
  masker?: Masker;
  /** Where counts of secrets and failures go. Default: the global meter provider. */
  meterProvider?: MeterProvider;
  /** Finds more personal data, such as names in free text, before a span or log record is exported. */
  recognizer?: Recognizer;
  /** How long a span or log record waits for `recognizer`. After that, its text is replaced. Default 2000. */
  recognizerTimeoutMs?: number;
}

const MASKING_OPTION_NAMES = [
  ...MASKER_OPTION_NAMES,
  "masker",
  "meterProvider",
  "recognizer",
  "recognizerTimeoutMs",
];

/**
 * Separates the options of the SDK that a route wraps, which are the keys of `sdkOptions`, from the masking
 * options. Throws `MaskOptionError` for an option that is neither.
 */
export function splitOptions<SdkOptions extends object>(
  options: SdkOptions & MaskingOptions,
  sdkOptions: Record<string, true>,
): [SdkOptions, MaskingOptions] {
  const knownNames = [...MASKING_OPTION_NAMES, ...Object.keys(sdkOptions)];
  const unknownName = Object.keys(options).find((name) => !knownNames.includes(name));
  if (unknownName !== undefined)
    throw new MaskOptionError(unknownName, `is unknown; the options are ${knownNames.join(", ")}`);
  const selectOptions = (isSdkOption: boolean) =>
    Object.fromEntries(
      Object.entries(options).filter(([name]) => Object.hasOwn(sdkOptions, name) === isSdkOption),
    );
  return [selectOptions(true) as SdkOptions, selectOptions(false)];
}
