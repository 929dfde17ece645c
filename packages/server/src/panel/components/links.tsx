import { abbreviateId } from "../../operator/format.ts";
import { useRenderContext } from "../render.tsx";
import { UntrustedText } from "./untrusted.tsx";

export const getJournalUrl = (query: Record<string, string>): string =>
  `/journal?${new URLSearchParams(query)}#records`;

export function TenantLink({ digest }: { digest: string }) {
  const name = useRenderContext().tenants.getName(digest);
  return (
    <a href={getJournalUrl({ tenant: digest })}>
      tenant {name === undefined ? <code>{abbreviateId(digest)}</code> : <UntrustedText text={name} />}
    </a>
  );
}

export function TraceLink({ traceId, spanId = "" }: { traceId: string; spanId?: string | undefined }) {
  const href = useRenderContext()
    .traceUrl?.replaceAll("{traceId}", encodeURIComponent(traceId))
    .replaceAll("{spanId}", encodeURIComponent(spanId));
  return href ? (
    <a href={href} target="_blank" rel="noreferrer">
      trace ↗
    </a>
  ) : (
    <a href={getJournalUrl({ id: traceId })} title={traceId}>
      trace
    </a>
  );
}
