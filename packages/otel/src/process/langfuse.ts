// Langfuse sends media, scores and dataset items through its own REST client, and not through an OTLP exporter.
import { isPlainObject } from "@spanward/common/objects";
import type { Masker } from "@spanward/mask";
import { LangfuseSpanFilter, type ShouldExportSpan } from "../langfuse/filter.ts";
import { replaceBatching } from "../langfuse/upstream.ts";
import type { CountingMasker } from "../masking/counting-masker.ts";
import { isMedia, maskMedia, maskRequestBody } from "../masking/request-body.ts";
import type { Attributes, ReadableSpan } from "../types.ts";
import { type Method, type PackagePatch, wrapMethod } from "./patch.ts";
import { processState } from "./state.ts";

const VERSIONS = { versions: /^[456]\./, versionRange: "from 4 to 6" };
/** Langfuse looks for media to this depth in a dataset item. */
const MAX_MEDIA_DEPTH = 20;

/** The resources of the REST client whose `create` takes telemetry. Each version has some of them. */
const TELEMETRY_RESOURCES = ["score", "scores", "legacy.scoreV1", "datasetItems", "datasetRunItems"];

const filtersByProcessor = new WeakMap<object, LangfuseSpanFilter>();

/** Passes a masked copy to `onEnd`, which is where Langfuse extracts and uploads a span's attachments. The
 * processor also gets Spanward's queue. */
const wrapOnEnd = (original: Method): Method =>
  function (this: { shouldExportSpan?: ShouldExportSpan }, span: ReadableSpan) {
    const { masker } = processState;
    if (!masker || masker.isMasked(span)) return original.call(this, span);
    const { diagnostics: health } = masker.countingMasker;
    try {
      let filter = filtersByProcessor.get(this);
      if (!filter) {
        filter = new LangfuseSpanFilter(this.shouldExportSpan ?? (() => true), health);
        filtersByProcessor.set(this, filter);
        this.shouldExportSpan = filter.shouldExportSpan;
        replaceBatching(this, health);
      }
      return original.call(this, filter.copySpan(masker.spans, span));
    } catch (error) {
      health.addToCounter("spanward.spans.lost", 1, { reason: "processor-failed" });
      return health.warn("A span was lost in onEnd", error);
    }
  };

/** Wraps a method so that its first argument passes through `mask`. */
const maskFirstArgument =
  <Request>(mask: (countingMasker: CountingMasker, request: Request) => unknown) =>
  (original: Method): Method =>
    function (request: Request, ...rest) {
      const countingMasker = processState.masker?.countingMasker;
      return original.call(
        this,
        countingMasker && request ? mask(countingMasker, request) : request,
        ...rest,
      );
    };

/** `request` is one score or item, or an array of scores. */
function maskRequest(countingMasker: CountingMasker, request: Attributes | Attributes[]): unknown {
  if (Array.isArray(request)) return request.map((item) => maskRequest(countingMasker, item));
  const copy = maskRequestBody(countingMasker, request);
  countingMasker.writeCounts(request, {});
  return copy;
}

const maskBatch = (countingMasker: CountingMasker, request: { batch?: { body: Attributes }[] }) => ({
  ...request,
  batch: request.batch?.map((event) => ({ ...event, body: maskRequest(countingMasker, event.body) })),
});

/**
 * Returns a copy of `value` in which each media object is masked. The other fields are masked when they are
 * sent.
 */
function maskNestedMedia(masker: Masker, value: unknown, ancestors: unknown[] = []): unknown {
  if (isMedia(value)) return masker.policy.dropContent ? undefined : maskMedia(masker, value);
  if (typeof value !== "object" || value === null) return value;
  if (ancestors.length > MAX_MEDIA_DEPTH || ancestors.includes(value)) return value;
  const maskChild = (child: unknown) => maskNestedMedia(masker, child, [...ancestors, value]);
  if (Array.isArray(value)) return value.map(maskChild);
  // The request itself may be an instance of any class.
  if (ancestors.length > 0 && !isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, maskChild(child)]));
}

/** The resources' classes are not exported, so their prototypes are reached through a client that sends nothing. */
const patchApiClient: PackagePatch["patchClass"] = (ApiClient) => {
  const client = new ApiClient({});
  const getPrototype = (path: string): object | undefined => {
    const resource = path.split(".").reduce<unknown>((parent, name) => Object(parent)[name], client);
    return resource ? Object.getPrototypeOf(resource) : undefined;
  };
  const patchedResources = TELEMETRY_RESOURCES.filter((path) =>
    wrapMethod(getPrototype(path), "create", maskFirstArgument(maskRequest)),
  );
  // Versions 4 and 5 send scores in batches of ingestion events.
  const hasIngestion = wrapMethod(getPrototype("ingestion"), "batch", maskFirstArgument(maskBatch));
  return patchedResources.includes("datasetItems") && (hasIngestion || patchedResources.includes("scores"));
};

export const LANGFUSE_PATCHES: PackagePatch[] = [
  {
    packageName: "@langfuse/otel",
    ...VERSIONS,
    classNames: ["LangfuseSpanProcessor"],
    patchClass: ({ prototype }) => wrapMethod(prototype, "onEnd", wrapOnEnd),
  },
  {
    packageName: "@langfuse/core",
    ...VERSIONS,
    classNames: ["LangfuseAPIClient"],
    patchClass: patchApiClient,
  },
  {
    packageName: "@langfuse/client",
    ...VERSIONS,
    classNames: ["DatasetManager"],
    patchClass({ prototype }) {
      // Older versions have no `createItem`, and upload no media for a dataset item.
      wrapMethod(
        prototype,
        "createItem",
        maskFirstArgument(({ masker }, item) => maskNestedMedia(masker, item)),
      );
      return true;
    },
  },
];
