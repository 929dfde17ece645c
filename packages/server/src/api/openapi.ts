import type { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { type Operation, toJsonSchema } from "../service/operation.ts";
import { OPERATIONS } from "../service/operations/index.ts";
import { problemSchema } from "../service/problems.ts";

const toSchemaReference = (schema: z.ZodType) => ({
  schema: { $ref: `#/components/schemas/${schema.meta()?.title}` },
});

const ERROR_RESPONSE = {
  description: "The request failed. A denial is not an error: it is a 200 response with `decision`.",
  content: { "application/problem+json": toSchemaReference(problemSchema) },
};

const HEALTH_OPERATION = {
  operationId: "health",
  summary: "Check that the server can read its journal",
  security: [],
  responses: {
    200: {
      description: "The journal is readable.",
      content: {
        "application/json": { schema: { type: "object", properties: { status: { const: "ok" } } } },
      },
    },
    default: ERROR_RESPONSE,
  },
};

function toOpenApiOperation({
  name,
  title,
  description,
  method,
  path,
  headers = {},
  input,
  output,
}: Operation) {
  const { properties = {}, required = [], ...object } = toJsonSchema(input);
  const parameters: object[] = [];
  const body: typeof properties = {};
  for (const [field, schema] of Object.entries(properties)) {
    const header = headers[field];
    if (header)
      parameters.push({ name: header, in: "header", description: `An alternative to \`${field}\`.`, schema });
    if (path.includes(`{${field}}`)) parameters.push({ name: field, in: "path", required: true, schema });
    else if (method === "GET") parameters.push({ name: field, in: "query", schema });
    else body[field] = schema;
  }
  const schema = { ...object, properties: body, required: required.filter((field) => field in body) };
  return {
    operationId: name,
    summary: title,
    description,
    parameters,
    ...(Object.keys(body).length > 0 && {
      requestBody: { required: true, content: { "application/json": { schema } } },
    }),
    responses: {
      200: { description: "Success.", content: { "application/json": toSchemaReference(output) } },
      default: ERROR_RESPONSE,
    },
  };
}

/** Builds the OpenAPI 3.1 document from the schemas that validate the API's requests and responses. */
export function buildOpenApiDocument(): Record<string, unknown> {
  const paths: Record<string, object> = { "/health": { get: HEALTH_OPERATION } };
  for (const operation of OPERATIONS) {
    paths[operation.path] = {
      ...paths[operation.path],
      [operation.method.toLowerCase()]: toOpenApiOperation(operation),
    };
  }
  const responseSchemas = [problemSchema, ...OPERATIONS.map(({ output }) => output)];
  return {
    openapi: "3.1.0",
    info: {
      title: "Spanward",
      version: manifest.version,
      description:
        "Create orders, ask what is permitted and read the journal. Only a person can confirm a call.",
      license: { name: "Apache 2.0", identifier: manifest.license },
    },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "From `spanward-server token add`." },
      },
      schemas: Object.fromEntries(
        responseSchemas.map((schema) => [schema.meta()?.title, toJsonSchema(schema)]),
      ),
    },
  };
}
