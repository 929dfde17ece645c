import type { INodeProperties } from "n8n-workflow";

const show = { resource: ["call"], operation: ["check", "decide"] };

export const callFields: INodeProperties[] = [
  {
    displayName: "Operation",
    name: "operation",
    type: "options",
    noDataExpression: true,
    displayOptions: { show: { resource: ["call"] } },
    options: [
      {
        name: "Check",
        value: "check",
        action: "Check a call",
        description: "Ask whether a call would be allowed, without recording or spending anything",
      },
      {
        name: "Decide",
        value: "decide",
        action: "Decide a call",
        description: "Record a binding decision, and ask a person if the mandate says so",
      },
      {
        name: "Settle",
        value: "settle",
        action: "Settle a call",
        description: "Record how an allowed call ended",
      },
    ],
    default: "decide",
  },
  {
    displayName: "Action",
    name: "action",
    type: "string",
    required: true,
    default: "",
    placeholder: "e.g. charge_card",
    description: "The action's name, as the mandate lists it",
    displayOptions: { show },
  },
  {
    displayName: "Arguments",
    name: "args",
    type: "json",
    default: "={{ $json }}",
    description: "Exactly what the action will be run with. A person sees them, with secrets masked.",
    displayOptions: { show },
  },
  {
    displayName: "Wait for a Person (Seconds)",
    name: "waitSeconds",
    type: "number",
    typeOptions: { minValue: 0 },
    default: 0,
    description:
      "Calls that nobody has answered by then go to Waiting. Lead them back to this node to try again.",
    displayOptions: { show: { resource: ["call"], operation: ["decide"] } },
  },
  {
    displayName: "Options",
    name: "options",
    type: "collection",
    placeholder: "Add option",
    default: {},
    displayOptions: { show },
    options: [
      {
        displayName: "Context",
        name: "context",
        type: "json",
        default: "{}",
        description:
          "Trusted values that the mandate's conditions read, such as the ticket's customer. An AI agent cannot fill them in.",
      },
      {
        displayName: "Idempotency Key",
        name: "idempotencyKey",
        type: "string",
        default: "",
        description: "Names the call, such as an invoice number, so that it runs once across executions",
      },
      { displayName: "Order ID", name: "order", type: "string", default: "" },
      { displayName: "Tenant", name: "tenant", type: "string", default: "" },
    ],
  },
];
