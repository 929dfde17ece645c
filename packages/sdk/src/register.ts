import type { Gate } from "@spanward/gate";
import {
  GateInstrumentation,
  type GateInstrumentationConfig,
} from "@spanward/instrumentation/hooks/gate-instrumentation";
import { type Registration, registerTelemetry, type TelemetryOptions } from "./telemetry.ts";

export type { Registration };

export interface RegisterOptions extends TelemetryOptions {
  /** Puts the tools of every installed agent framework behind this gate, whether or not spans are exported. */
  gate?: Gate;
  /** More options for the `GateInstrumentation` that `gate` sets up. */
  instrumentation?: Omit<GateInstrumentationConfig, "gate" | "enabled">;
}

/**
 * Masks every exporter in the process. For an application with no tracer provider, it also sets one up that
 * exports to each backend that the environment names. It is synchronous, so the next span is already masked.
 */
export function register({ gate, instrumentation, ...options }: RegisterOptions = {}): Registration {
  // First, so that an app which catches an error from below still has its tools gated.
  if (gate) new GateInstrumentation({ ...instrumentation, gate });
  return registerTelemetry(options, { isPreload: false });
}
