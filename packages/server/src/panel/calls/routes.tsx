import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { PendingCall } from "spanward/gate";
import { toMaskedCall, toVisibleIndentedJson } from "../../operator/untrusted.ts";
import type { PanelContext, PanelEnv } from "../context.ts";
import { renderPage } from "../render.tsx";
import { CallPage, InboxPage, LiveUpdate, UnknownOutcomesPage } from "./pages.tsx";

/** The maximum number of pending calls in the inbox. Later calls are added as these are decided. */
const MAX_CARDS = 50;
const MAX_WATCHED = 100;

async function loadCalls(c: PanelContext, ids: string[]): Promise<PendingCall[]> {
  const { operatorActions, session, tenants } = c.var;
  const calls = (await Promise.all(ids.map((id) => operatorActions.desk.request(id)))).filter(
    (call) => call !== undefined,
  );
  for (const { tenant } of calls) if (tenant) tenants.addName(tenant);
  return session.user.role === "operator" ? calls : calls.map(toMaskedCall);
}

async function loadNextCalls(c: PanelContext, displayedIds: string[]): Promise<PendingCall[]> {
  const pendingIds = (await c.var.operatorActions.desk.listPendingApprovals()).map(({ id }) => id);
  const undisplayedIds = pendingIds.filter((id) => !displayedIds.includes(id));
  const displayedPendingCount = pendingIds.length - undisplayedIds.length;
  const remainingCapacity = Math.max(0, MAX_CARDS - displayedPendingCount);
  return loadCalls(c, undisplayedIds.slice(0, remainingCapacity));
}

async function loadRequestedCall(c: PanelContext): Promise<PendingCall> {
  const [call] = await loadCalls(c, [c.req.param("id") ?? ""]);
  if (call) return call;
  throw new HTTPException(404, {
    message: "No such call has waited lately. The journal has the older ones.",
  });
}

export const callRoutes = new Hono<PanelEnv>()
  .get("/", async (c) => renderPage(c, <InboxPage calls={await loadNextCalls(c, [])} maxCards={MAX_CARDS} />))
  .get("/live", async (c) => {
    const ids = (c.req.queries("watch") ?? []).slice(0, MAX_WATCHED);
    const calls = await Promise.all(ids.map((id) => c.var.operatorActions.desk.getRequestSummary(id)));
    const watched = calls.filter((call) => call !== undefined);
    const evictedIds = ids.filter((id) => !watched.some((call) => call.id === id));
    const added = c.req.query("inbox") === undefined ? [] : await loadNextCalls(c, ids);
    return renderPage(c, <LiveUpdate {...{ watched, evictedIds, added }} maxCards={MAX_CARDS} />);
  })
  .get("/calls/:id", async (c) => renderPage(c, <CallPage call={await loadRequestedCall(c)} />))
  .get("/calls/:id/arguments", async (c) => {
    const { id, args } = await loadRequestedCall(c);
    if (args === undefined)
      throw new HTTPException(404, { message: "Arguments are deleted once a call is settled." });
    return c.body(toVisibleIndentedJson(args), 200, {
      "Content-Type": "application/json",
      "Content-Disposition": `attachment; filename="arguments-${id}.json"`,
    });
  })
  .post("/calls/:id/:act{(?:approve|reject|withdraw)}", async (c) => {
    const { id, act } = c.req.param();
    await c.var.operatorActions.signAction(
      act as "approve" | "reject" | "withdraw",
      id,
      c.var.session.user,
      "panel",
    );
    return c.redirect(c.req.query("from") === "inbox" ? "/" : `/calls/${id}`, 303);
  })
  .get("/unknown", async (c) =>
    renderPage(
      c,
      <UnknownOutcomesPage
        calls={await c.var.operatorActions.desk.listUnsettledCalls()}
        page={c.req.query("page")}
      />,
    ),
  );
