import type { OperatorDesk, Signer } from "@spanward/gate";
import { Option } from "commander";

export interface OperatorFlags {
  journal: string;
  json?: boolean;
}

export const createOperatorKeyOption = () =>
  new Option("--operator-key <file>", "the key that `spanward keygen` wrote")
    .env("SPANWARD_OPERATOR_KEY_FILE")
    .makeOptionMandatory();

export async function withOperatorClient<Result>(
  { journal }: OperatorFlags,
  callback: (client: OperatorDesk) => Promise<Result>,
): Promise<Result> {
  const { openOperatorDesk } = await import("@spanward/gate/operator/desk");
  const client = await openOperatorDesk({ journal });
  try {
    return await callback(client);
  } finally {
    await client.close();
  }
}

export async function readSigner({ operatorKey }: { operatorKey: string }): Promise<Signer> {
  const { readOperatorKey } = await import("@spanward/gate/operator/keys");
  return { key: await readOperatorKey(operatorKey), via: "cli" };
}
