import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installApp } from "@spanward/testing/install";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { expect, test } from "vitest";
import { listLeaks, MASKED, secrets } from "./process/signals.ts";
import { ENVIRONMENTS } from "./routes/table.ts";

const [, packages, snippet] = /```sh\nnpm install (.*@langfuse.*)\n```\n\n```ts\n([^`]*)```/.exec(
  readFileSync(`${repositoryRoot}README.md`, "utf8"),
);
const dependencies = packages.split(" ").map((item) => /^(@[^@]+)@?(.*)$/.exec(item).slice(1));
const directory = installApp({ ...Object.fromEntries(dependencies), esbuild: "*" });

test("the README's install line resolves, and its snippet leaks nothing as written, even in a bundle", async () => {
  const script = `${snippet}
    import { trace } from "@opentelemetry/api";
    import { logs } from "@opentelemetry/api-logs";
    logs.getLogger("app").emit({ body: "${secrets.log}" });
    trace.getTracer("app").startSpan("chat", { attributes: { "gen_ai.prompt": "${secrets.span}" } }).end();
    logs.getLoggerProvider().forceFlush?.();`;
  writeFileSync(join(directory, "app.mjs"), script);
  const options = ["app.mjs", "--bundle", "--platform=node", "--outfile=bundle/app.cjs"];
  const build = await runProcess(join(directory, "node_modules/.bin/esbuild"), options, { cwd: directory });
  expect(build.status, build.stderr).toBe(0);

  for (const entry of ["app.mjs", "bundle/app.cjs"]) {
    const [collector, langfuse] = await Promise.all([startOtlpBackend(), startOtlpBackend()]);
    const env = {
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      ...ENVIRONMENTS["register, Langfuse"](langfuse.url),
    };
    const result = await runProcess(process.execPath, [entry, "--password", secrets.argv], {
      cwd: directory,
      env,
    });
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect([collector, langfuse].flatMap(listLeaks)).toEqual([]);
    expect(langfuse.spans().map(({ attributes }) => attributes["gen_ai.prompt"])).toEqual([MASKED]);
  }
});
