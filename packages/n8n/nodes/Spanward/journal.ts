import type { IDataObject, INodeProperties } from "n8n-workflow";
import { sendRequest } from "./api.ts";
import { getStringOptions, type ItemOperation } from "./items.ts";
import { toUtcTimestamp } from "./time.ts";

const MAX_PAGE_SIZE = 1000;

const show = { resource: ["journal"], operation: ["read"] };

export const journalFields: INodeProperties[] = [
  {
    displayName: "Operation",
    name: "operation",
    type: "options",
    noDataExpression: true,
    displayOptions: { show: { resource: ["journal"] } },
    options: [
      {
        name: "Read",
        value: "read",
        action: "Read the journal",
        description: "Get the agent's records, newest first",
      },
      {
        name: "Verify",
        value: "verify",
        action: "Verify the journal",
        description: "Check the chain, and decide every recorded call again",
      },
    ],
    default: "read",
  },
  {
    displayName: "Return All",
    name: "returnAll",
    type: "boolean",
    default: false,
    description: "Whether to return all results or only up to a given limit",
    displayOptions: { show },
  },
  {
    displayName: "Limit",
    name: "limit",
    type: "number",
    typeOptions: { minValue: 1 },
    default: 50,
    description: "Max number of results to return",
    displayOptions: { show: { ...show, returnAll: [false] } },
  },
  {
    displayName: "Filters",
    name: "filters",
    type: "collection",
    placeholder: "Add filter",
    default: {},
    displayOptions: { show },
    options: [
      { displayName: "Action", name: "action", type: "string", default: "" },
      { displayName: "Call ID", name: "id", type: "string", default: "" },
      {
        displayName: "Decision",
        name: "decision",
        type: "options",
        options: [
          { name: "Allowed", value: "allow" },
          { name: "Denied", value: "deny" },
          { name: "Sent to a Person", value: "await_human" },
        ],
        default: "deny",
      },
      { displayName: "Order ID", name: "order", type: "string", default: "" },
      { displayName: "Since", name: "since", type: "dateTime", default: "" },
      { displayName: "Tenant", name: "tenant", type: "string", default: "" },
      { displayName: "Until", name: "until", type: "dateTime", default: "" },
    ],
  },
];

export const readJournal: ItemOperation = async (node, itemIndex) => {
  const filters = node.getNodeParameter("filters", itemIndex, {});
  const query: IDataObject = getStringOptions(filters, ["action", "id", "decision", "order", "tenant"]);
  for (const name of ["since", "until"])
    if (name in filters) query[name] = toUtcTimestamp(node, name, filters[name], itemIndex);
  const maxRecordCount = node.getNodeParameter("returnAll", itemIndex)
    ? Infinity
    : node.getNodeParameter("limit", itemIndex);
  const records: IDataObject[] = [];
  while (query.cursor !== null && records.length < maxRecordCount) {
    query.limit = Math.min(maxRecordCount - records.length, MAX_PAGE_SIZE);
    const page = await sendRequest<{ records: IDataObject[]; next: number | null }>(
      node,
      "GET",
      "journal",
      query,
    );
    records.push(...page.records);
    query.cursor = page.next;
  }
  return records;
};

export const verifyJournal: ItemOperation = (node) => sendRequest(node, "GET", "verify", { replay: true });
