import { setUp } from "@spanward/gate/testing/setup";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test } from "vitest";
import { drivers } from "./testing/drivers.ts";
import { startScriptedModel } from "./testing/model.ts";

const password = `Q7${createRandomText("revealed", 12)}`;
const apiKey = createStripeKey("not revealed");
const credential = createRandomText("reveals credential");
const formatFile = (credential) => `DB_PASSWORD=${password}\nSTRIPE_KEY=${apiKey}\nused ${credential}\n`;
const TOOLS = {
  read_named: (_, credential) => formatFile(credential),
  read_whole: (_, credential) => formatFile(credential),
  read_json: (_, credential) => JSON.stringify({ DB_PASSWORD: password, apiKey, note: credential }),
};
const createAction = (reveals) => ({
  system: "api.stripe.com",
  irreversible: false,
  credential: "stripe",
  reveals,
});
const actions = {
  read_named: createAction(["DB_PASSWORD"]),
  read_whole: createAction(["content"]),
  read_json: createAction(["DB_PASSWORD"]),
};

test.each(Object.keys(drivers))(
  "%s: the model receives what reveals lists of a text result, and never the credential",
  async (framework) => {
    const { gate } = await setUp({ limits: [], actions }, { credentials: { get: () => credential } });
    const model = await startScriptedModel();
    onTestFinished(() => model.close());
    const agent = await drivers[framework]({
      url: model.url,
      tools: TOOLS,
      guard: (guardTools, tools) => guardTools(gate, tools),
      processors: [],
    });
    const args = { amount: 1, currency: "eur" };
    model.script.calls = Object.keys(TOOLS).map((name) => ({ id: `call_${name}`, name, args }));
    await agent.start("Read the files.");
    const listVisible = (message) =>
      [password, apiKey, credential].filter((value) => message.includes(value));
    expect(model.getToolMessages().map(listVisible)).toEqual([[password], [password, apiKey], [password]]);
  },
  60_000,
);
