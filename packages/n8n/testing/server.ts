import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { createOperatorKey, openOperatorDesk, publishDocuments } from "spanward/gate";
import { openTokens, startServer } from "spanward-server";
import { onTestFinished } from "vitest";

const agent = "payments";
const mandateId = "payments-eu";

/** The mandate allows `hold`, requires approval for `charge`, and limits each tenant to 1,000 cents. */
function createDocuments(operatorPublicKey) {
  const valid_until = "2099-01-01T00:00:00Z";
  const action = { system: "api.example.com", spends: { cents: "/amount" } };
  return {
    passport: { agent, version: "1.0.0", purpose: "Takes payments", risk: "high", valid_until },
    mandate: {
      id: mandateId,
      agent,
      valid_until,
      systems: [action.system],
      actions: {
        hold: { ...action, irreversible: false },
        charge: { ...action, irreversible: true },
        email: {
          system: action.system,
          irreversible: false,
          when: { own_customer: "args.to == context.email" },
        },
      },
      limits: [{ meter: "cents", max: 1000, per: "mandate", each: "tenant" }],
      operators: [operatorPublicKey],
    },
  };
}

/** Starts the JSON API on a new journal. `credentials` has a token for the tenant "acme". */
export async function startTestServer(options = {}) {
  const directory = createTempDirectory();
  const journal = join(directory, "journal");
  const data = join(directory, "data");
  const key = await createOperatorKey(join(directory, "operator.pem"));
  await publishDocuments({ ...createDocuments(key.publicKey), journal, create: true });

  const server = await startServer({ journal, data, port: 0, only: "api", ...options });
  const desk = await openOperatorDesk({ journal });
  onTestFinished(() => Promise.all([server.close(), desk.close()]));

  const tokens = openTokens(data);
  const { token } = await tokens.add({ agent, mandateId, tenant: "acme" });

  async function readHead() {
    await desk.journal.refresh();
    return desk.journal.head;
  }

  return { credentials: { url: server.url, token }, desk, key, tokens, readHead };
}
