import type { Child, PropsWithChildren } from "hono/jsx";
import { formatDuration, formatTime } from "../../operator/format.ts";

import { useRenderContext } from "../render.tsx";
import { Icon, type IconName } from "./icons.tsx";

const JUST_NOW_THRESHOLD_MS = 10_000;

export type Tone = "good" | "bad" | "wait" | "plain";

export const Badge = ({ tone = "plain", children }: PropsWithChildren<{ tone?: Tone }>) => (
  <span class={`badge ${tone}`}>{children}</span>
);

export const Notice = ({ tone = "plain", children }: PropsWithChildren<{ tone?: Tone }>) => (
  <p class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
    {children}
  </p>
);

export const EmptyState = ({
  icon,
  title,
  children,
}: PropsWithChildren<{ icon: IconName; title: string }>) => (
  <div class="empty">
    <Icon name={icon} />
    <h2>{title}</h2>
    <p>{children}</p>
  </div>
);

export const Form = ({ children, ...attributes }: PropsWithChildren<{ action: string; class?: string }>) => (
  <form method="post" {...attributes}>
    <input type="hidden" name="csrf" value={useRenderContext().csrf} />
    {children}
  </form>
);

/** Renders `entries` as a `<dl>`, omitting those with a falsy value. */
export const DescriptionList = ({ entries }: { entries: Record<string, Child> }) => (
  <dl class="description-list">
    {Object.entries(entries)
      .filter(([, value]) => value)
      .map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

/** On narrow screens, CSS renders each row as a block and labels each cell with its `data-label`. */
export const Table = ({ columns, rows }: { columns: string[]; rows: Child[][] }) => (
  <table>
    <thead>
      <tr>
        {columns.map((column) => (
          <th scope="col">{column}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((cells) => (
        <tr>
          {cells.map((cell, index) => (
            <td data-label={columns[index]}>
              <div>{cell}</div>
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export function RelativeTime({ time }: { time: string }) {
  const elapsedMs = useRenderContext().now - Date.parse(time);
  return (
    <time datetime={time} title={formatTime(time)}>
      {elapsedMs < JUST_NOW_THRESHOLD_MS ? "just now" : `${formatDuration(elapsedMs)} ago`}
    </time>
  );
}
