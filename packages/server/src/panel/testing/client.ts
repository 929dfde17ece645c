import { PASSWORD } from "../../operator/testing/setup.ts";

/** Creates an HTTP client that stores cookies and does not follow redirects. */
export function createPanelClient({ port }) {
  const url = `http://127.0.0.1:${port}`;
  const cookies = new Map();

  async function send(path, init = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url + path, {
      ...init,
      redirect: "manual",
      headers: { cookie, ...init.headers },
    });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(";")[0].split("="));
    const bytes = Buffer.from(await response.arrayBuffer());
    const html = bytes.toString();
    // No test expects a 500, and an error page would satisfy most negative assertions.
    if (response.status === 500) throw new Error(`${path} returned HTTP 500`);
    const text = html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
    return { status: response.status, headers: response.headers, bytes, html, text };
  }

  const client = {
    cookies,
    csrf: "",
    get: send,
    post: (path, fields = {}, headers = { origin: url }) =>
      send(path, { method: "POST", headers, body: new URLSearchParams({ csrf: client.csrf, ...fields }) }),
    async signIn(name, password = PASSWORD, path = "/sign-in") {
      const response = await client.post(path, { name, password });
      if (response.status === 303)
        client.csrf = /name="csrf" value="([^"]+)"/.exec((await send("/account")).html)[1];
      return response;
    },
  };
  return client;
}

export async function createSignedInClient(server, name = "on-call") {
  const client = createPanelClient(server);
  const { status } = await client.signIn(name);
  if (status !== 303) throw new Error(`Sign-in as ${name} returned HTTP ${status}`);
  return client;
}
