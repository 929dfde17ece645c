import { registerTelemetry } from "./telemetry.ts";

// For `node --import spanward/register`. An app that must flush imports these from the same entry.
export const { forceFlush, shutdown } = registerTelemetry({}, { isPreload: true });
