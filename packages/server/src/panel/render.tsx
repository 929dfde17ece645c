import { type Child, createContext, useContext } from "hono/jsx";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ApprovalView } from "spanward/gate";
import type { UserNameResolver } from "../operator/action-service.ts";
import type { User } from "../operator/user-store.ts";
import type { PanelContext } from "./context.ts";
import type { TenantNameCache } from "./tenants.ts";

/** The per-request state that is available to every component. */
export interface RenderContext {
  user: User;
  csrf: string;
  /** Why the user has read-only access, or `undefined` if they may sign actions. */
  readOnlyReason: string | undefined;
  /** Whether `request` still waits although the server's key has approved it. */
  hasSignedApproval(request: ApprovalView): boolean;
  resolveUserName: UserNameResolver;
  tenants: TenantNameCache;
  now: number;
  /** The number of calls that await approval. */
  pendingCount: number;
  traceUrl: string | undefined;
}

const CurrentRenderContext = createContext<RenderContext | undefined>(undefined);

export function useRenderContext(): RenderContext {
  const context = useContext(CurrentRenderContext);
  if (!context) throw new Error("useRenderContext() was called outside renderPage().");
  return context;
}

/** Renders `content` inside the `RenderContext` of the signed-in user. */
export async function renderPage(
  c: PanelContext,
  content: Child,
  status?: ContentfulStatusCode,
): Promise<Response> {
  const { operatorActions, session, tenants, traceUrl } = c.var;
  const [resolveUserName, pendingCalls] = await Promise.all([
    operatorActions.createNameResolver(),
    operatorActions.desk.listPendingApprovals(),
  ]);
  const context = {
    ...session,
    readOnlyReason: operatorActions.getReadOnlyReason(session.user),
    hasSignedApproval: (request: ApprovalView) => operatorActions.hasSignedApproval(request),
    resolveUserName,
    tenants,
    now: operatorActions.desk.journal.now(),
    pendingCount: pendingCalls.length,
    traceUrl,
  };
  return c.html(
    <CurrentRenderContext.Provider value={context}>{content}</CurrentRenderContext.Provider>,
    status,
  );
}
