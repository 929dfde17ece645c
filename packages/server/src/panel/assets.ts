import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Hono } from "hono";
import { etag } from "hono/etag";

const ASSETS = {
  "panel.css": {
    type: "text/css; charset=utf-8",
    files: ["base.css", "layout.css", "components.css", "calls.css", "journal.css"],
  },
  "panel.js": { type: "text/javascript; charset=utf-8", files: ["panel.js"] },
  "icon.svg": { type: "image/svg+xml", files: ["icon.svg"] },
};

const { resolve } = createRequire(import.meta.url);

export const assetRoutes = new Hono();
for (const [name, { type, files }] of Object.entries(ASSETS)) {
  assetRoutes.get(`/assets/${name}`, etag(), async (c) => {
    const texts = await Promise.all(files.map((file) => readFile(resolve(`#assets/${file}`), "utf8")));
    return c.body(texts.join("\n"), 200, { "Content-Type": type, "Cache-Control": "no-cache" });
  });
}
