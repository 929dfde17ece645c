import cedar from "@cedar-policy/cedar-wasm/nodejs";
import { PolicyEngine } from "@microsoft/agent-governance-sdk";
import { newEnforcer, newModelFromString } from "casbin";

export const ACTIONS = Array.from({ length: 50 }, (_, index) => `action_${index}`);
export const MAX_AMOUNT = 50_000;

/** Spread over every action and 100 tenants. One in eleven is over the limit. */
export const requests = Array.from({ length: 1000 }, (_, index) => ({
  action: `action_${index % ACTIONS.length}`,
  tenant: `tenant-${(index * 7) % 100}`,
  args: { amount: (index * 7919) % 55_000, currency: "eur", customer: `cus_${index * 104_729}` },
}));

export type Request = (typeof requests)[number];

/** Each peer gets the same rule for each action, through its quickest interface. None keeps budgets. */
export async function createPeers(): Promise<Record<string, (request: Request) => boolean>> {
  const casbin = await newEnforcer(
    newModelFromString(`
      [request_definition]
      r = act, args
      [policy_definition]
      p = act
      [policy_effect]
      e = some(where (p.eft == allow))
      [matchers]
      m = r.act == p.act && r.args.currency == "eur" && r.args.amount <= ${MAX_AMOUNT}`),
  );
  await casbin.addPolicies(ACTIONS.map((action) => [action]));

  const createPermitPolicy = (action: string) =>
    `permit(principal, action == Action::"${action}", resource) when { context.currency == "eur" && context.amount <= ${MAX_AMOUNT} };`;
  cedar.preparsePolicySet("bench", { staticPolicies: ACTIONS.map(createPermitPolicy).join("\n") });

  const governance = new PolicyEngine();
  governance.loadPolicy({
    name: "bench",
    agents: ["bench"],
    default_action: "deny",
    rules: ACTIONS.map((name) => ({
      name,
      condition: `action == '${name}' and args.currency == 'eur' and args.amount <= ${MAX_AMOUNT}`,
      ruleAction: "allow",
    })),
  });

  return {
    casbin: ({ action, args }) => casbin.enforceSync(action, args),
    Cedar({ action, args, tenant }) {
      const response = cedar.statefulIsAuthorized({
        principal: { type: "Tenant", id: tenant },
        action: { type: "Action", id: action },
        resource: { type: "System", id: "api" },
        context: args,
        preparsedPolicySetId: "bench",
        entities: [],
      });
      return response.type === "success" && response.response.decision === "allow";
    },
    "agent-governance-sdk": (request) => governance.evaluatePolicy("bench", request).allowed,
  };
}
