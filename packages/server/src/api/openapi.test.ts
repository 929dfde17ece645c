import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { createApiClient, setUp } from "../testing/serve.ts";

test("/openapi.json is valid OpenAPI 3.1, and each path in it has a handler", async () => {
  const { server, acme } = await setUp();
  const document = await createApiClient(server.url, undefined).get("/openapi.json");
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  expect(Object.keys(document.components.schemas)).not.toContain("undefined");

  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, { parameters = [] }] of Object.entries(methods)) {
      const inPath = parameters.filter((parameter) => parameter.in === "path").map(({ name }) => `{${name}}`);
      expect(inPath).toEqual(path.match(/\{\w+\}/g) ?? []);
      const { httpStatus, code } = await acme.send(method.toUpperCase(), path);
      // The requests have no body and a literal `{id}`, so some are invalid or name no resource.
      if (httpStatus !== 200)
        expect(code, path).toMatch(/^(INPUT_INVALID|(DECISION|ORDER|PASSPORT)_UNKNOWN)$/);
    }
  }
  const { schema } = document.paths["/v1/decide"].post.requestBody.content["application/json"];
  expect(schema).toMatchObject({ required: ["action", "idempotencyKey"], additionalProperties: false });
});
