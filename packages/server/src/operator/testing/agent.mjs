import { appendFile } from "node:fs/promises";
import { createGate, withScope } from "spanward/gate";

const [options, ledger] = process.argv.slice(2);
const gate = await createGate(JSON.parse(options));
const charge = gate.tool("charge_card", ({ amount }) => appendFile(ledger, `charged ${amount}\n`));
console.log(
  await withScope({ tenant: "acme" }, () => charge({ amount: 4200 })).then(
    () => "ran",
    (error) => error.code,
  ),
);
await gate.close();
