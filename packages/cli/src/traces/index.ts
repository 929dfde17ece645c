export { type ReadOptions, readTraces } from "./read.ts";
export { getAttribute, TraceError, type TraceRecord } from "./record.ts";
