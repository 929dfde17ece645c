import type { MaskerOptions, PersonalKind } from "@spanward/mask";
import type { Command } from "commander";
import { collectValues } from "../options.ts";

interface MaskFlags {
  pii?: true | string;
  phoneRegion?: string[];
  allow?: string[];
  name?: string[];
  placeholder?: string;
  env: boolean;
}

export function addMaskCommand(program: Command): void {
  program
    .command("mask")
    .description("copy standard input to standard output with every secret masked")
    .option(
      "--pii [kinds]",
      "also mask personal data: all, or some of email,phone,card,iban,national-id,ip-address,date-of-birth,name,address",
    )
    .option(
      "--phone-region <code>",
      "also mask this region's national phone numbers (repeatable)",
      collectValues,
    )
    .option("--allow <value>", "never mask this value (repeatable)", collectValues)
    .option("--name <field>", "also mask the values of this field (repeatable)", collectValues)
    .option("--placeholder <text>", 'what stands in for a secret (default: "[REDACTED:{kind}]")')
    .option("--no-env", "do not learn secrets from environment variables")
    .action(async ({ pii, phoneRegion, allow, name, placeholder, env }: MaskFlags) => {
      const kinds =
        typeof pii === "string" && pii !== "all" ? (pii.split(",") as PersonalKind[]) : Boolean(pii);
      await maskInput({ pii: kinds, phoneRegions: phoneRegion, allow, names: name, placeholder, env });
    });
}

async function maskInput(options: MaskerOptions): Promise<void> {
  const { createMasker } = await import("@spanward/mask");
  const { maskByteStream } = await import("@spanward/mask/byte-stream");
  const { pipeline } = await import("node:stream/promises");
  let failure: string | undefined;
  const masker = createMasker(options).observe({
    onFailure(reason) {
      failure = reason;
    },
  });
  await pipeline(maskByteStream(masker, process.stdin), process.stdout, { end: false });
  if (failure) throw new Error(`The input could not be masked (${failure}), so the rest of it was withheld.`);
}
