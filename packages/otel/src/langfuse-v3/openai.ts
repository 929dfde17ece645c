import * as sdk from "langfuse";
import { Langfuse, type LangfuseParams } from "./client.ts";

type Config = Parameters<typeof sdk.observeOpenAI>[1] & { clientInitParams?: LangfuseParams };
type Generation = Parameters<sdk.LangfuseTraceClient["generation"]>[0] & { traceName?: string };
type Observed<Sdk extends object> = ReturnType<typeof sdk.observeOpenAI<Sdk>>;

let sharedClient: Langfuse | undefined;

/**
 * Without a `parent`, Langfuse's own version sends through a hidden client that nothing masks. This one
 * acts as the parent, and creates the same trace for each call on a masked client.
 */
export function observeOpenAI<Sdk extends object>(openai: Sdk, config?: Config): Observed<Sdk> {
  if (config && "parent" in config) return sdk.observeOpenAI(openai, config);
  const { clientInitParams, traceId, ...rest } = config ?? {};
  const parent = {
    // Created at first use, as Langfuse's is, so that variables loaded after the import apply.
    get client() {
      sharedClient ??= new Langfuse(clientInitParams);
      return sharedClient;
    },
    generation({ traceName, ...generation }: Generation) {
      const { input, output, metadata, startTime: timestamp } = generation;
      const { sessionId, userId, release, version, tags } = rest;
      const fields = { sessionId, userId, version, tags, input, output, metadata, timestamp };
      this.client.trace({ ...fields, release, id: traceId, name: traceName }).generation(generation);
    },
  };
  return sdk.observeOpenAI(openai, { ...rest, parent: parent as unknown as sdk.LangfuseTraceClient });
}
