export { type MaskingFetchOptions, maskingFetch } from "./http/fetch.ts";
export { type MaskingMiddleware, maskingMiddleware } from "./middleware.ts";
export type { ModelMaskingOptions } from "./options.ts";
