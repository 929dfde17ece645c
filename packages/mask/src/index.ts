export { isSecretName } from "./classify/key.ts";
export { MaskOptionError, PolicyFileError } from "./errors.ts";
export { createMasker } from "./masker.ts";
export { MASKER_OPTION_NAMES } from "./policy/validate.ts";
export { rememberSecret } from "./registry/remember-secret.ts";
export { PERSONAL_KINDS } from "./rules/personal-data.ts";
export { holdsKnownSecret, maskSecrets, sanitizeMessages } from "./shortcuts.ts";
export type {
  ChunkMasker,
  Exemption,
  Finding,
  IncrementalMasker,
  MaskedChunk,
  MaskedSecret,
  MaskedValue,
  Masker,
  MaskerOptions,
  MaskFailure,
  MaskObserver,
  MaskPolicy,
  MaskRule,
  PersonalKind,
} from "./types.ts";
