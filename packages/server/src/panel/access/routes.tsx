import { type Context, Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import { ServerError } from "../../errors.ts";
import { formatDuration } from "../../operator/format.ts";
import { hashPassword, verifyPassword } from "../../operator/passwords.ts";
import { MAX_NAME_LENGTH, normalizeName, type User } from "../../operator/user-store.ts";
import { type PanelContext, type PanelEnv, readFormField } from "../context.ts";
import { renderPage } from "../render.tsx";
import { AccountPage, SignInPage } from "./pages.tsx";
import { equalsInConstantTime, type SessionStore } from "./sessions.ts";
import { SignInThrottle } from "./throttle.ts";

/**
 * Returns `path` if it is same-origin, otherwise "/". Browsers resolve `//host` and `/\host` to another
 * origin.
 */
const toLocalPath = (path = "") => (/^\/(?![/\\])[\x21-\x7e]*$/.test(path) ? path : "/");

/**
 * Creates the sign-in and account routes. Routes mounted after these require a session, and a CSRF token for
 * POST.
 */
export function createAccessRoutes(sessions: SessionStore) {
  const throttle = new SignInThrottle();

  async function checkCredentials(c: Context, name: string, user: User | undefined, password: string) {
    // Known devices have a separate throttle key, so that failed attempts from elsewhere cannot lock them
    // out.
    const key = `${sessions.isKnownDevice(c, user)} ${normalizeName(name).slice(0, MAX_NAME_LENGTH + 1)}`;
    const { passed, waitMs } = await throttle.runAttempt(key, () => verifyPassword(password, user?.password));
    if (passed) return undefined;
    if (waitMs === undefined) return { status: 401, text: "That name and password do not match." } as const;
    const seconds = Math.ceil(waitMs / 1000);
    c.header("Retry-After", `${seconds}`);
    return { status: 429, text: `Too many tries. Try again in ${formatDuration(seconds * 1000)}.` } as const;
  }

  async function buildSignInPage(c: PanelContext, name?: string, errorMessage?: string) {
    const hasNoUsers = (await c.var.operatorActions.users.listActive()).length === 0;
    return <SignInPage next={toLocalPath(c.req.query("next"))} {...{ hasNoUsers, name, errorMessage }} />;
  }

  const requireSession = createMiddleware<PanelEnv>(async (c, next) => {
    const session = sessions.read(c);
    const isSafeMethod = c.req.method === "GET" || c.req.method === "HEAD";
    if (!session) {
      if (!isSafeMethod)
        throw new HTTPException(401, { message: "You are signed out, so nothing was done." });
      const { pathname, search } = new URL(c.req.url);
      return c.redirect(
        pathname === "/" ? "/sign-in" : `/sign-in?next=${encodeURIComponent(pathname + search)}`,
      );
    }
    if (!isSafeMethod && !equalsInConstantTime(await readFormField(c, "csrf"), session.csrf))
      throw new HTTPException(403, {
        message: "That form is out of date, so nothing was done. Reload the page.",
      });
    c.set("session", session);
    return next();
  });

  return new Hono<PanelEnv>()
    .get("/sign-in", async (c) =>
      sessions.read(c) ? c.redirect(toLocalPath(c.req.query("next"))) : c.html(await buildSignInPage(c)),
    )
    .post("/sign-in", async (c) => {
      const name = await readFormField(c, "name");
      const user = c.var.operatorActions.users.find(name);
      const rejection = await checkCredentials(c, name, user, await readFormField(c, "password"));
      if (rejection || !user)
        return c.html(await buildSignInPage(c, name, rejection?.text), rejection?.status);
      await sessions.create(c, user);
      return c.redirect(toLocalPath(c.req.query("next")), 303);
    })
    .use(requireSession)
    .post("/sign-out", async (c) => {
      await sessions.destroy(c);
      return c.redirect("/sign-in", 303);
    })
    .get("/account", (c) => renderPage(c, <AccountPage changed={c.req.query("changed") !== undefined} />))
    .post("/account", async (c) => {
      const { user } = c.var.session;
      const rejection = await checkCredentials(c, user.name, user, await readFormField(c, "current"));
      if (rejection) return renderPage(c, <AccountPage problem={rejection.text} />, rejection.status);
      try {
        const password = await hashPassword(await readFormField(c, "password"));
        await sessions.create(c, await c.var.operatorActions.users.update(user.name, { password }));
        return c.redirect("/account?changed", 303);
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        return renderPage(c, <AccountPage problem={error.message} />, 400);
      }
    });
}
