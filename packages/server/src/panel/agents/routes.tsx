import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import type { PanelEnv } from "../context.ts";
import { renderPage } from "../render.tsx";
import { OrdersPage } from "./orders.tsx";
import { AgentPage, AgentsPage, getAgentPath, ObserverPage } from "./pages.tsx";

export const agentRoutes = new Hono<PanelEnv>()
  .get("/agents", async (c) => {
    const { desk } = c.var.operatorActions;
    return renderPage(c, <AgentsPage agents={await desk.agents()} observers={await desk.listObservers()} />);
  })
  .get("/agents/:name", async (c) => {
    const { desk } = c.var.operatorActions;
    const name = c.req.param("name");
    const view = (await desk.agents()).find(({ agent }) => agent === name);
    const observer = (await desk.listObservers()).find(({ agent }) => agent === name);
    if (view)
      return renderPage(
        c,
        <AgentPage {...{ view, observer }} passports={await desk.passports({ agent: name })} />,
      );
    if (observer) return renderPage(c, <ObserverPage view={observer} />);
    throw new HTTPException(404, { message: "The journal knows no such agent." });
  })
  .post("/agents/:name/:act{(?:suspend|resume)}", async (c) => {
    const { name, act } = c.req.param();
    await c.var.operatorActions.signAction(
      act === "resume" ? act : "suspend",
      name,
      c.var.session.user,
      "panel",
    );
    return c.redirect(getAgentPath(name), 303);
  })
  .get("/orders", async (c) =>
    renderPage(
      c,
      <OrdersPage orders={await c.var.operatorActions.desk.orders()} page={c.req.query("page")} />,
    ),
  )
  .post("/orders/:id/stop", async (c) => {
    await c.var.operatorActions.signAction("stop", c.req.param("id"), c.var.session.user, "panel");
    return c.redirect("/orders", 303);
  });
