import type { MaskerOptions } from "@spanward/mask";

export interface ModelMaskingOptions extends MaskerOptions {
  /** Whether to mask responses as well as requests. Default `true`. */
  responses?: boolean;
}
