import { formatNumber } from "@spanward/common/text";
import { InvalidArgumentError, Option } from "commander";
import { DEFAULTS, MAX_TEXT_LENGTH } from "../defaults.ts";

const MAX_RATE_LIMIT = 1e9;

export interface GlobalFlags {
  journal: string;
  data: string;
}

export const createIntegerParser = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Expected an integer from ${min} to ${max}.`);
};

/**
 * Rejects the empty value of an unset shell variable, which would otherwise mean any tenant or all
 * interfaces.
 */
export function parseNonEmptyString(text: string): string {
  if (text.trim() !== "" && text.length <= MAX_TEXT_LENGTH) return text;
  throw new InvalidArgumentError(`Expected 1 to ${formatNumber(MAX_TEXT_LENGTH)} characters.`);
}

/** Has no environment variable, so that an inherited environment cannot disable enforcement. */
export const createModeOption = () =>
  new Option("--mode <mode>", "with observe, record each verdict and allow every call")
    .choices(["enforce", "observe"])
    .default("enforce");

export const createRateLimitOption = () =>
  new Option("--rate-limit <number>", "requests per second per token")
    .argParser(createIntegerParser(1, MAX_RATE_LIMIT))
    .default(DEFAULTS.rateLimit);
