import { DetectionBuilder } from "../detectors/detection-builder.ts";
import { Prefilter } from "../prefilter/prefilter.ts";
import { DecodedSlice } from "../text/decoded-slice.ts";
import { type EngineSettings, ScanContext } from "./scan-context.ts";

const retainedInstances: object[] = [];

/**
 * Retains one instance of each short-lived class. When V8 collects the last instance of a hidden class, it
 * discards the code that was optimized for it, which halves the throughput of a long-running process.
 * `settings` is retained too, so it must contain no secrets.
 */
export function retainHiddenClasses(settings: EngineSettings): void {
  if (retainedInstances.length > 0) return;
  const scan = new ScanContext("", settings);
  const detection = new DetectionBuilder(scan, 0);
  retainedInstances.push(
    scan,
    detection,
    detection.build(),
    new Prefilter("", 0, undefined, undefined),
    new DecodedSlice(scan.cursor, 0, 0),
  );
}
