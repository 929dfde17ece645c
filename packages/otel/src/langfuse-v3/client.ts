import { rememberSecret } from "@spanward/mask";
import * as sdk from "langfuse";
import { SetupError } from "../errors.ts";
import { refuseRecognizer } from "../masking/recognizer.ts";
import { type MaskingOptions, splitOptions } from "../options.ts";
import { createRouteMasker } from "../route-masker.ts";
import type { Attributes } from "../types.ts";
import { maskEvent, truncateEvent } from "./events.ts";

type Params<Client extends abstract new (...args: never) => unknown> = NonNullable<
  ConstructorParameters<Client>[0]
> &
  MaskingOptions;

export type LangfuseParams = Params<typeof sdk.Langfuse>;

const CLIENT_OPTIONS: Record<Exclude<keyof LangfuseParams, keyof MaskingOptions>, true> = {
  publicKey: true,
  secretKey: true,
  baseUrl: true,
  additionalHeaders: true,
  flushAt: true,
  flushInterval: true,
  fetchRetryCount: true,
  fetchRetryDelay: true,
  requestTimeout: true,
  release: true,
  sdkIntegration: true,
  enabled: true,
  mask: true,
  sampleRate: true,
  environment: true,
  persistence: true,
  persistence_name: true,
  _projectId: true,
  _isLocalEventExportEnabled: true,
};

interface ClientInternals {
  processMediaInEvent?(type: string, body: Attributes): Promise<void>;
}

/**
 * Wraps `processMediaInEvent`, which every event passes after the application's `mask` and before media is
 * uploaded.
 */
function patchClient(client: object, options: MaskingOptions): void {
  refuseRecognizer("the Langfuse 3 client", options);
  const countingMasker = createRouteMasker(options);
  const internals: ClientInternals = client;
  const upload = internals.processMediaInEvent?.bind(client);
  if (!upload)
    throw new SetupError(
      "HOOK_MISSING",
      'This version of langfuse cannot be masked. Use langfuse 3.39, or "spanward/langfuse" with @langfuse/otel.',
    );
  internals.processMediaInEvent = async (type, body) => {
    maskEvent(countingMasker, body);
    await upload(type, body);
    truncateEvent(countingMasker, body);
  };
}

/** The `langfuse` package's client, with every event masked. */
export class Langfuse extends sdk.Langfuse {
  constructor(options: LangfuseParams = {}) {
    const [params, masking] = splitOptions(options, CLIENT_OPTIONS);
    super(params);
    if (params.secretKey) rememberSecret(params.secretKey);
    patchClient(this, masking);
  }
}

/** The client for scores from a browser, with their comments masked. */
export class LangfuseWeb extends sdk.LangfuseWeb {
  constructor(options: Params<typeof sdk.LangfuseWeb> = {}) {
    const [params, masking] = splitOptions(options, CLIENT_OPTIONS);
    super(params);
    patchClient(this, masking);
  }
}
