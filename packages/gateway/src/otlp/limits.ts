export const MIB = 2 ** 20;

/** The limit that OTLP recommends, before and after decompression. */
export const MAX_BODY_BYTES = 64 * MIB;
/** Fields and list items in one request. An empty message takes 2 bytes encoded and over 100 decoded. */
export const MAX_FIELD_COUNT = 10_000_000;
export const MAX_WORKER_HEAP_MIB = 2048;
/** A larger body is masked on separate threads, and cannot use the memory that is reserved for smaller ones. */
export const LARGE_BODY_BYTES = 2 * MIB;
/** What a request counts against the memory budget besides its body. It bounds the number of requests. */
export const REQUEST_OVERHEAD_BYTES = 64 * 1024;
export const MAX_WRITE_RESPONSE_BYTES = 4 * MIB;
