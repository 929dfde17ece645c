import type { INodeProperties } from "n8n-workflow";
import { sendRequest } from "./api.ts";
import { getStringParameter, type ItemOperation } from "./items.ts";

const show = { resource: ["call"], operation: ["settle"] };

export const settleFields: INodeProperties[] = [
  {
    displayName: "Call ID",
    name: "callId",
    type: "string",
    required: true,
    default: "={{ $json.spanward.id }}",
    hint: "After another node: $('Spanward').item.json.spanward.id",
    displayOptions: { show },
  },
  {
    displayName: "Outcome",
    name: "outcome",
    type: "options",
    options: [
      { name: "Succeeded", value: "ok" },
      { name: "Failed", value: "error" },
    ],
    default: "ok",
    displayOptions: { show },
  },
];

export const settleCall: ItemOperation = (node, itemIndex) =>
  sendRequest(
    node,
    "POST",
    `decisions/${encodeURIComponent(getStringParameter(node, "callId", itemIndex))}/settle`,
    {
      outcome: getStringParameter(node, "outcome", itemIndex),
    },
  );
