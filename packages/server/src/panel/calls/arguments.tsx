import { createExcerpt, type Excerpt, type Field } from "../../operator/untrusted.ts";
import { Icon } from "../components/icons.tsx";
import { UntrustedText } from "../components/untrusted.tsx";

/** The length charged for each row or line break. */
const CHARACTERS_PER_LINE = 60;
/** Stops counting lines early: this many exceed every excerpt limit. */
const MAX_LINES = 10_000;

function measureField({ path, value }: Field): number {
  const text = typeof value === "string" ? value : "";
  return path.length + text.length + CHARACTERS_PER_LINE * text.split("\n", MAX_LINES).length;
}

export const createPanelExcerpt = (args: unknown, maxLength: number): Excerpt =>
  createExcerpt(args, maxLength, measureField);

export const Arguments = ({ excerpt: { fields, warnings } }: { excerpt: Excerpt }) => (
  <>
    {fields.length > 0 && (
      <dl class="arguments">
        {fields.map(({ path, value }) => (
          <div>
            <dt>{path ? <UntrustedText text={path} /> : "arguments"}</dt>
            <dd class={typeof value === "string" ? "string" : undefined}>
              <UntrustedText text={typeof value === "string" ? value : JSON.stringify(value)} />
            </dd>
          </div>
        ))}
      </dl>
    )}
    {warnings.map((warning) => (
      <p class="notice wait">
        <Icon name="warning" /> {warning}
      </p>
    ))}
  </>
);
