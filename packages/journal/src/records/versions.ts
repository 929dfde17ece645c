/** The value of `v` in the records that this release writes. */
export const VERSION = 2;
/** The values of `v` that this release reads. */
export const SUPPORTED_VERSIONS = [1, VERSION] as const;
export const isSupportedVersion = (version: unknown): boolean =>
  (SUPPORTED_VERSIONS as readonly unknown[]).includes(version);
