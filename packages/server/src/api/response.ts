import type { Problem } from "../service/problems.ts";

const COMMON_HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff" };

export const createJsonResponse = (value: unknown): Response =>
  new Response(JSON.stringify(value), { headers: { ...COMMON_HEADERS, "content-type": "application/json" } });

export const createProblemResponse = (problem: Problem, headers?: Record<string, string>): Response =>
  new Response(JSON.stringify(problem), {
    status: problem.status,
    headers: {
      ...COMMON_HEADERS,
      ...headers,
      "content-type": "application/problem+json",
      ...(problem.status === 401 && { "www-authenticate": 'Bearer realm="spanward"' }),
      ...(problem.status === 429 && { "retry-after": "1" }),
    },
  });
