import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import { JsonFileStore } from "../../json-file-store.ts";
import type { User, UserStore } from "../../operator/user-store.ts";

const DAY_SECONDS = 86_400;
const SESSION_TTL_SECONDS = 7 * DAY_SECONDS;
const DEVICE_COOKIE_TTL_SECONDS = 365 * DAY_SECONDS;
const SESSION_TOKEN_BYTES = 32;

const sessionSchema = z.strictObject({
  /** The SHA-256 of the session token. The token itself is not stored. */
  id: z.hex(),
  name: z.string(),
  /** The password salt at sign-in, so that a password change invalidates the session. */
  salt: z.hex(),
  expiresAt: z.iso.datetime(),
});

const sha256 = (text: string) => createHash("sha256").update(text).digest();
const hmac = (key: string, purpose: string) => createHmac("sha256", key).update(purpose).digest("base64url");
const computeDeviceToken = ({ password }: User) => hmac(password?.hash ?? "", "browser");

export const equalsInConstantTime = (a: string, b: string): boolean => timingSafeEqual(sha256(a), sha256(b));

export class SessionStore {
  readonly #store: JsonFileStore<z.infer<typeof sessionSchema>>;
  readonly #users: UserStore;
  readonly #url: URL;

  constructor(dataDirectory: string, users: UserStore, url: URL) {
    this.#store = new JsonFileStore(dataDirectory, "sessions", sessionSchema);
    this.#users = users;
    this.#url = url;
  }

  read(c: Context): { user: User; csrf: string } | undefined {
    const token = getCookie(c, this.#getCookieName("session"));
    const session = token && this.#store.get(sha256(token).toString("hex"));
    if (!session || Date.parse(session.expiresAt) <= Date.now()) return undefined;
    const user = this.#users.find(session.name);
    return user?.password?.salt === session.salt ? { user, csrf: hmac(token, "csrf") } : undefined;
  }

  async create(c: Context, user: User): Promise<void> {
    await this.#deleteStoredSession(c);
    for (const { id, expiresAt } of await this.#store.list())
      if (Date.parse(expiresAt) <= Date.now()) await this.#store.delete(id);

    const token = randomBytes(SESSION_TOKEN_BYTES).toString("base64url");
    const id = sha256(token).toString("hex");
    const expiresAt = new Date(Date.now() + SESSION_TTL_SECONDS * 1000).toISOString();
    await this.#store.put(id, { id, name: user.name, salt: user.password?.salt ?? "", expiresAt });
    setCookie(c, this.#getCookieName("session"), token, {
      ...this.#getCookieAttributes(),
      maxAge: SESSION_TTL_SECONDS,
    });
    setCookie(c, this.#getCookieName("browser"), computeDeviceToken(user), {
      ...this.#getCookieAttributes(),
      maxAge: DEVICE_COOKIE_TTL_SECONDS,
    });
  }

  async destroy(c: Context): Promise<void> {
    await this.#deleteStoredSession(c);
    deleteCookie(c, this.#getCookieName("session"), this.#getCookieAttributes());
  }

  /**
   * Returns whether the request has the device cookie for `user`'s current password. The cookie grants no
   * access.
   */
  isKnownDevice(c: Context, user: User | undefined): boolean {
    return (
      user?.password !== undefined &&
      equalsInConstantTime(getCookie(c, this.#getCookieName("browser")) ?? "", computeDeviceToken(user))
    );
  }

  async #deleteStoredSession(c: Context): Promise<void> {
    const token = getCookie(c, this.#getCookieName("session"));
    if (token) await this.#store.delete(sha256(token).toString("hex"));
  }

  /** Cookies are not scoped by port, so the name includes it to separate panels on one host. */
  #getCookieName(kind: string): string {
    const { protocol, port } = this.#url;
    return `${protocol === "https:" ? "__Host-" : ""}spanward-${kind}${port && `-${port}`}`;
  }

  #getCookieAttributes() {
    return { path: "/", httpOnly: true, sameSite: "Lax", secure: this.#url.protocol === "https:" } as const;
  }
}
