import type { IExecuteFunctions } from "n8n-workflow";

/**
 * Converts `value` to ISO 8601 in UTC. A value with no offset, as from n8n's date picker, is in the
 * workflow's time zone.
 */
export function toUtcTimestamp(
  node: IExecuteFunctions,
  name: string,
  value: unknown,
  itemIndex: number,
): string {
  const { DateTime } = node.getWorkflowDataProxy(itemIndex);
  const text = value instanceof Date ? value.toISOString() : String(value).trim().replace(" ", "T");
  const time: string | null = DateTime.fromISO(text, { zone: node.getTimezone() }).toUTC().toISO();
  if (time === null) throw new Error(`'${name}' is not an ISO 8601 timestamp, such as 2030-01-31T12:00:00`);
  return time;
}
