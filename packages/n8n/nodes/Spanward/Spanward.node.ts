import {
  type IExecuteFunctions,
  type INodeExecutionData,
  type INodeType,
  type INodeTypeDescription,
  NodeConnectionTypes,
} from "n8n-workflow";
import { callFields } from "./call-fields.ts";
import { gateItems } from "./calls.ts";
import { isAgentTool, mapItems } from "./items.ts";
import { journalFields, readJournal, verifyJournal } from "./journal.ts";
import { closeOrder, createOrder, getOrder, orderFields } from "./orders.ts";
import { settleCall, settleFields } from "./settle.ts";

// Denied must be output 0: n8n routes items to the first output when a node is disabled, fails with "continue
// on fail", or has "always output data" set.
const VERDICT_OUTPUTS = ["Denied", "Allowed", "Waiting"].map((displayName) => ({
  type: NodeConnectionTypes.Main,
  displayName,
}));

const SINGLE_OUTPUT_OPERATIONS = {
  settle: settleCall,
  create: createOrder,
  get: getOrder,
  close: closeOrder,
  read: readJournal,
  verify: verifyJournal,
};

export class Spanward implements INodeType {
  description: INodeTypeDescription = {
    displayName: "Spanward",
    name: "spanward",
    icon: { light: "file:../../icons/spanward.svg", dark: "file:../../icons/spanward.dark.svg" },
    group: ["transform"],
    version: 1,
    subtitle: '={{ $parameter["operation"] + ": " + $parameter["resource"] }}',
    description: "Let an action run only within a mandate, and with a person's approval where it needs one",
    defaults: { name: "Spanward" },
    usableAsTool: true,
    inputs: [NodeConnectionTypes.Main],
    outputs: `={{ ["check", "decide"].includes($parameter["operation"]) ? ${JSON.stringify(VERDICT_OUTPUTS)} : ["main"] }}`,
    credentials: [{ name: "spanwardApi", required: true }],
    properties: [
      {
        displayName: "Resource",
        name: "resource",
        type: "options",
        noDataExpression: true,
        options: [
          { name: "Call", value: "call" },
          { name: "Journal", value: "journal" },
          { name: "Order", value: "order" },
        ],
        default: "call",
      },
      ...callFields,
      ...settleFields,
      ...journalFields,
      ...orderFields,
    ],
  };

  async execute(this: IExecuteFunctions): Promise<INodeExecutionData[][]> {
    const operation = this.getNodeParameter("operation", 0) as
      | keyof typeof SINGLE_OUTPUT_OPERATIONS
      | "check"
      | "decide";
    if (operation !== "check" && operation !== "decide")
      return [await mapItems(this, SINGLE_OUTPUT_OPERATIONS[operation])];
    const outputs = await gateItems(this, operation);
    // An AI agent receives only the first output of a tool node.
    return isAgentTool(this) ? [outputs.flat()] : outputs;
  }
}
