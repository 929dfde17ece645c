export { SetupError, type SetupErrorCode } from "./errors.ts";
export { flushSpans } from "./flush.ts";
export { MaskingLogRecordProcessor } from "./log-processor.ts";
export type { OtlpRequest } from "./masking/otlp-request.ts";
export { PayloadMasker } from "./masking/payload-masker.ts";
export type { Recognizer } from "./masking/recognizer.ts";
export type { MaskingOptions } from "./options.ts";
export { MaskingSpanExporter } from "./span-exporter.ts";
export { MaskingSpanProcessor } from "./span-processor.ts";
