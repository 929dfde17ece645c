import type { DetectorSet } from "../detectors/passes.ts";
import type { Settings } from "../types.ts";
import { mergeMatches } from "./merge.ts";
import { searchWithoutPeriodicRanges } from "./periodic-ranges.ts";
import { rescanAfterReplacement } from "./rescan.ts";
import type { EngineSettings, ScanContext } from "./scan-context.ts";

const findMatches = (scan: ScanContext) => mergeMatches(search(scan).matches);

export function createEngineSettings(settings: Settings, detectors: DetectorSet): EngineSettings {
  // Spread syntax would create a V8 hidden class per masker, and slow every read of the settings.
  return Object.assign({}, settings, { detectors, findMatches });
}

/**
 * Adds to `scan` the matches whose triggers are at or after `minOffset`, and returns `scan`. Detectors run only
 * at the prefilter's candidates, so the cost does not grow with the number of vendors, names or known secrets.
 */
export function search(scan: ScanContext, minOffset = 0): ScanContext {
  if (!searchWithoutPeriodicRanges(scan, minOffset, searchToFixedPoint)) searchToFixedPoint(scan, minOffset);
  return scan;
}

function searchToFixedPoint(scan: ScanContext, minOffset: number): void {
  runPasses(scan, minOffset);
  if (scan.matches.length > 0 && !scan.settings.isKnownSecretsOnly)
    rescanAfterReplacement(scan, minOffset, runPasses);
}

function runPasses(scan: ScanContext, minOffset: number): void {
  const { detectors } = scan.settings;
  const candidates = detectors.findCandidates(scan.text, minOffset);
  for (const runPass of detectors.passes) {
    runPass(scan, minOffset, candidates);
    scan.endPass();
  }
}
