import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { NodeHelpers, Workflow, WorkflowDataProxy } = require("n8n-workflow");
const { n8n } = require("../package.json");

// Load the built files from the manifest's paths, as n8n does.
const nodeType = new (require(`../${n8n.nodes[0]}`).Spanward)();
const credentialType = new (require(`../${n8n.credentials[0]}`).SpanwardApi)();

let executionCount = 0;

/**
 * Runs the node on `items`, and returns each output's JSON keyed by output name. n8n-workflow evaluates
 * defaults and expressions; `fetch` replaces n8n-core's HTTP helper.
 */
export async function executeNode(
  credentials,
  parameters,
  items = [{}],
  { continueOnFail = false, type = "n8n-nodes-spanward.spanward" } = {},
) {
  const workflow = new Workflow({
    nodes: [{ id: "1", name: "Spanward", type, typeVersion: 1, parameters }],
    connections: {},
    nodeTypes: { getByNameAndVersion: () => nodeType },
  });
  const node = workflow.getNode("Spanward");
  const input = items.map((json) => ({ json }));
  const evaluate = (value, item, keys = {}) =>
    workflow.expression.getParameterValue(value, null, 0, item, node.name, input, "manual", keys);
  const executionId = String(++executionCount);

  async function httpRequestWithAuthentication(_, { method, baseURL, url, qs, body }) {
    const headers = evaluate(credentialType.authenticate.properties.headers, 0, {
      $credentials: credentials,
    });
    const target = new URL(`${url}?${new URLSearchParams(qs)}`, baseURL);
    const response = await fetch(target, { method, headers, body: JSON.stringify(body) });
    return { statusCode: response.status, body: await response.json() };
  }

  const outputs = await nodeType.execute.call({
    continueOnFail: () => continueOnFail,
    getCredentials: async () => credentials,
    getExecutionId: () => executionId,
    getInputData: () => input,
    getInstanceId: () => "instance",
    getNode: () => node,
    getNodeParameter: (name, item, fallback) => evaluate(node.parameters[name] ?? fallback, item),
    getTimezone: () => "Europe/Berlin",
    getWorkflowDataProxy: (item) =>
      new WorkflowDataProxy(workflow, null, 0, item, node.name, input, {}, "manual", {}).getDataProxy(),
    helpers: { httpRequestWithAuthentication },
  });
  return Object.fromEntries(
    NodeHelpers.getNodeOutputs(workflow, node, nodeType.description).map(
      ({ displayName = "main" }, index) => [displayName, outputs[index].map(({ json }) => json)],
    ),
  );
}
