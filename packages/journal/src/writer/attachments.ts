import { JournalError } from "../core/errors.ts";
import type { Source } from "../core/store.ts";
import type { AttachmentKind } from "../core/types.ts";
import type { DataKeys } from "../keys/derive.ts";

const MAX_NAME_LENGTH = 80;
const ATTACHMENT_NAME = new RegExp(`^[!-~]{1,${MAX_NAME_LENGTH}}$`);

export function encodeAttachment(keys: DataKeys, namespace: AttachmentKind, name: string, text: string) {
  if (!ATTACHMENT_NAME.test(name)) {
    throw new JournalError(
      "JOURNAL_INVALID_RECORD",
      `An attachment's name must be 1 to ${MAX_NAME_LENGTH} visible ASCII characters`,
    );
  }
  return {
    namespace,
    name,
    data: namespace === "documents" ? Buffer.from(text) : keys.encrypt(`${namespace}/${name}`, text),
  };
}

export async function readAttachment(
  source: Source,
  keys: DataKeys,
  namespace: AttachmentKind,
  name: string,
) {
  const data = ATTACHMENT_NAME.test(name) ? await source.get({ namespace, name }) : undefined;
  if (!data || namespace === "documents") return data?.toString();
  const text = keys.decrypt(`${namespace}/${name}`, data);
  if (text !== undefined) return text;
  throw new JournalError(
    "JOURNAL_BROKEN",
    `One of the ${namespace} kept with the journal ${source.name} was altered`,
  );
}
