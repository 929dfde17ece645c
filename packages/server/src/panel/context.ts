import type { Context } from "hono";
import type { OperatorActionService } from "../operator/action-service.ts";
import type { User } from "../operator/user-store.ts";

import type { TenantNameCache } from "./tenants.ts";

export interface PanelEnv {
  Variables: {
    operatorActions: OperatorActionService;
    tenants: TenantNameCache;
    traceUrl: string | undefined;
    /** Undefined in the routes that do not require a session. */
    session: { user: User; csrf: string };
  };
}

export type PanelContext = Context<PanelEnv>;

/** Returns the form field `name`, or "" if it is missing or is a file. */
export async function readFormField(c: Context, name: string): Promise<string> {
  const value = (await c.req.parseBody().catch(() => undefined))?.[name];
  return typeof value === "string" ? value : "";
}
