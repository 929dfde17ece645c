import { formatNumber } from "@spanward/common/text";
import { type Bar, type DecisionCounts, type Progress, RANGES, type TimeRange } from "./histogram.ts";

const SERIES: [key: keyof DecisionCounts, label: string, tone: string][] = [
  ["allow", "allowed", "good"],
  ["await_human", "sent to a person", "wait"],
  ["deny", "denied", "bad"],
];
const CHART_HEIGHT = 100;
const COLUMN_WIDTH = 10;
const COLUMN_GAP = 3;
/** Keeps a segment visible when its count is tiny relative to the peak. */
const MIN_SEGMENT_HEIGHT = 2;

const sumCounts = ({ allow, await_human, deny }: DecisionCounts) => allow + await_human + deny;

function formatTimeLabel(time: number, range: TimeRange): string {
  const iso = new Date(time).toISOString();
  return range === "month" ? iso.slice(0, 10) : iso.slice(11, 16);
}

function Column({ bar, index, peak, range }: { bar: Bar; index: number; peak: number; range: TimeRange }) {
  let top = CHART_HEIGHT + SERIES.length * MIN_SEGMENT_HEIGHT;
  return (
    <g>
      <title>{`${formatTimeLabel(bar.from, range)}: ${SERIES.map(([key, label]) => `${formatNumber(bar[key])} ${label}`).join(", ")}`}</title>
      <rect class="slot" x={index * COLUMN_WIDTH} width={COLUMN_WIDTH} height="100%" />
      {SERIES.filter(([key]) => bar[key] > 0).map(([key, , tone]) => {
        const height = Math.max((bar[key] / peak) * CHART_HEIGHT, MIN_SEGMENT_HEIGHT);
        top -= height;
        return (
          <rect
            class={tone}
            x={index * COLUMN_WIDTH + COLUMN_GAP / 2}
            width={COLUMN_WIDTH - COLUMN_GAP}
            y={top.toFixed(2)}
            height={height.toFixed(2)}
          />
        );
      })}
    </g>
  );
}

export function Chart({ bars, progress, range }: { bars: Bar[]; progress: Progress; range: TimeRange }) {
  const peak = Math.max(...bars.map(sumCounts));
  const sumSeries = (key: keyof DecisionCounts) => bars.reduce((total, bar) => total + bar[key], 0);
  const unit = { hour: "a minute", day: "an hour", month: "a day" }[range];
  const captions = {
    complete: peak === 0 ? "No decisions in this time" : `At most ${formatNumber(peak)} ${unit}`,
    counting: "Still counting…",
    failed: "Incomplete: a record could not be read",
  };
  const axisLabels = [0, RANGES[range].bucketCount / 2].map((index) =>
    formatTimeLabel(bars[index]?.from ?? 0, range),
  );
  return (
    <div class="chart" data-live="chart">
      <ul class="legend">
        {SERIES.map(([key, label, tone]) => (
          <li class={tone}>
            <b>{formatNumber(sumSeries(key))}</b> {label}
          </li>
        ))}
      </ul>
      <p class="scale" data-busy={progress === "counting" ? "" : undefined}>
        {captions[progress]}
      </p>
      <svg
        role="img"
        aria-label={`Decisions ${unit}, since ${axisLabels[0]} UTC`}
        viewBox={`0 0 ${bars.length * COLUMN_WIDTH} ${CHART_HEIGHT + SERIES.length * MIN_SEGMENT_HEIGHT}`}
        preserveAspectRatio="none"
      >
        {bars.map((bar, index) => (
          <Column {...{ bar, index, peak, range }} />
        ))}
      </svg>
      <p class="axis" aria-hidden="true">
        {[`${axisLabels[0]} UTC`, axisLabels[1], "now"].map((label) => (
          <span>{label}</span>
        ))}
      </p>
    </div>
  );
}
