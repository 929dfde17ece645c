import type { IDataObject, IExecuteFunctions, INodeProperties } from "n8n-workflow";
import { sendRequest } from "./api.ts";
import { getStringOptions, getStringParameter, type ItemOperation, requireString } from "./items.ts";
import { toUtcTimestamp } from "./time.ts";

export const orderFields: INodeProperties[] = [
  {
    displayName: "Operation",
    name: "operation",
    type: "options",
    noDataExpression: true,
    displayOptions: { show: { resource: ["order"] } },
    options: [
      {
        name: "Close",
        value: "close",
        action: "Close an order",
        description: "Deny every later call within it",
      },
      {
        name: "Create",
        value: "create",
        action: "Create an order",
        description: "Open one job, which can narrow the mandate and never widen it",
      },
      {
        name: "Get",
        value: "get",
        action: "Get an order",
        description: "Read its status and what it has spent",
      },
    ],
    default: "create",
  },
  {
    displayName: "Order ID",
    name: "orderId",
    type: "string",
    required: true,
    default: "",
    displayOptions: { show: { resource: ["order"], operation: ["close", "get"] } },
  },
  {
    displayName: "Limits",
    name: "limits",
    type: "fixedCollection",
    typeOptions: { multipleValues: true },
    placeholder: "Add limit",
    default: {},
    description: "Totals for the whole order",
    displayOptions: { show: { resource: ["order"], operation: ["create"] } },
    options: [
      {
        displayName: "Limit",
        name: "values",
        values: [
          { displayName: "Meter", name: "meter", type: "string", default: "", placeholder: "e.g. eur_cents" },
          { displayName: "Maximum", name: "max", type: "number", typeOptions: { minValue: 0 }, default: 0 },
        ],
      },
    ],
  },
  {
    displayName: "Additional Fields",
    name: "additionalFields",
    type: "collection",
    placeholder: "Add field",
    default: {},
    displayOptions: { show: { resource: ["order"], operation: ["create"] } },
    options: [
      {
        displayName: "Actions",
        name: "actions",
        type: "string",
        default: "",
        description: "The only actions allowed, separated by commas",
      },
      {
        displayName: "Systems",
        name: "systems",
        type: "string",
        default: "",
        description: "The only systems allowed, separated by commas",
      },
      { displayName: "Tenant", name: "tenant", type: "string", default: "" },
      { displayName: "Valid Until", name: "validUntil", type: "dateTime", default: "" },
    ],
  },
];

const parseList = (name: string, value: unknown) =>
  Array.isArray(value) ? value : (requireString(name, value).match(/[^,\s]+/g) ?? []);

export const createOrder: ItemOperation = (node, itemIndex) => {
  const fields = node.getNodeParameter("additionalFields", itemIndex, {});
  const order: IDataObject = getStringOptions(fields, ["tenant"]);
  for (const name of ["actions", "systems"]) if (name in fields) order[name] = parseList(name, fields[name]);
  if ("validUntil" in fields)
    order.validUntil = toUtcTimestamp(node, "validUntil", fields.validUntil, itemIndex);
  order.limits = (node.getNodeParameter("limits", itemIndex, {}) as IDataObject).values;
  return sendRequest(node, "POST", "orders", order);
};

const getOrderPath = (node: IExecuteFunctions, itemIndex: number) =>
  `orders/${encodeURIComponent(getStringParameter(node, "orderId", itemIndex))}`;

export const getOrder: ItemOperation = (node, itemIndex) =>
  sendRequest(node, "GET", getOrderPath(node, itemIndex));

export const closeOrder: ItemOperation = (node, itemIndex) =>
  sendRequest(node, "POST", `${getOrderPath(node, itemIndex)}/close`);
