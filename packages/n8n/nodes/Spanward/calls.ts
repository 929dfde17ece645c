import type { IExecuteFunctions, INodeExecutionData } from "n8n-workflow";
import { sendRequest } from "./api.ts";
import { assertTrustedContext } from "./context.ts";
import { getStringOptions, getStringParameter, handleItemError, requireObject } from "./items.ts";

/** The server's maximum `waitSeconds` for one long poll. */
const MAX_WAIT_SECONDS = 50;

type GateResponse = { decision: "allow" | "deny" | "await_human"; id?: string; idempotencyKey?: string };

interface ItemState {
  item: INodeExecutionData;
  index: number;
  call?: ReturnType<typeof buildCall>;
  response?: GateResponse;
  failure?: INodeExecutionData;
}

function buildCall(node: IExecuteFunctions, { json }: INodeExecutionData, itemIndex: number) {
  const parsed = requireObject("Arguments", node.getNodeParameter("args", itemIndex, null));
  assertTrustedContext(node);
  const options = node.getNodeParameter("options", itemIndex, {});
  // An item routed back from Waiting has the previous response in `spanward`. Reuse its idempotency key, and
  // exclude it from `args`.
  const args = { ...parsed, spanward: undefined };
  const previousResponse = json.spanward as GateResponse | undefined;
  const { $runIndex } = node.getWorkflowDataProxy(itemIndex);
  const keyParts = [node.getInstanceId(), node.getExecutionId(), node.getNode().id, $runIndex, itemIndex];
  return {
    action: getStringParameter(node, "action", itemIndex),
    args,
    idempotencyKey:
      (previousResponse?.decision === "await_human" && previousResponse.idempotencyKey) || keyParts.join(":"),
    ...getStringOptions(options, ["idempotencyKey", "order", "tenant"]),
    ...("context" in options && { context: requireObject("Context", options.context) }),
  };
}

/** Long-polls the call `id`. Returns whether it left the `pending` status before `deadline` (epoch ms). */
async function waitForOperator(
  node: IExecuteFunctions,
  id: string | undefined,
  deadline: number,
): Promise<boolean> {
  do {
    const remainingSeconds = Math.max(Math.ceil((deadline - Date.now()) / 1000), 0);
    const waitSeconds = Math.min(remainingSeconds, MAX_WAIT_SECONDS);
    const { status } = await sendRequest(node, "GET", `decisions/${id}`, { waitSeconds });
    if (status !== "pending") return true;
  } while (Date.now() < deadline);
  return false;
}

/**
 * Partitions the input items into Denied, Allowed and Waiting, and adds the gate's response to each as
 * `spanward`.
 */
export async function gateItems(node: IExecuteFunctions, operation: "check" | "decide") {
  const entries: ItemState[] = node.getInputData().map((item, index) => ({ item, index }));

  async function forEachRemainingItem(step: (entry: ItemState) => unknown) {
    for (const entry of entries.filter(({ failure }) => !failure)) {
      try {
        await step(entry);
      } catch (error) {
        entry.failure = handleItemError(node, error, entry.index);
      }
    }
  }

  async function requestDecision(entry: ItemState) {
    entry.response = await sendRequest<GateResponse>(node, "POST", operation, entry.call);
    if (operation === "decide") entry.response.idempotencyKey = entry.call?.idempotencyKey;
  }

  // Validate all items before deciding any, so that an invalid item cannot abort the run after earlier ones
  // have spent budget.
  await forEachRemainingItem((entry) => {
    entry.call = buildCall(node, entry.item, entry.index);
  });
  await forEachRemainingItem(requestDecision);

  // All approval requests have been sent, so the items share one deadline.
  const waitSeconds = operation === "decide" ? Number(node.getNodeParameter("waitSeconds", 0, 0)) : 0;
  const deadline = Date.now() + waitSeconds * 1000;
  if (waitSeconds > 0) {
    await forEachRemainingItem(async (entry) => {
      if (entry.response?.decision !== "await_human") return;
      const isResolved = await waitForOperator(node, entry.response.id, deadline);
      if (isResolved) await requestDecision(entry);
    });
  }

  return ["deny", "allow", "await_human"].map((decision) =>
    entries
      .filter(({ response, failure }) => decision === (failure ? "deny" : response?.decision))
      .map(
        ({ item, index, response, failure }) =>
          failure ?? { ...item, json: { ...item.json, spanward: response }, pairedItem: { item: index } },
      ),
  );
}
