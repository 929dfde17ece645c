// Detects passwords that a command receives without a flag: by position, through a pipe or at a prompt.

import {
  POSITIONAL_PASSWORD_RULES,
  type PositionalPasswordRule,
  STDIN_SECRET_RULES,
} from "../rules/commands.ts";
import { ANY, LIKELY } from "../rules/thresholds.ts";
import { BLANK, createCharset } from "../text/charsets.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { isAtQuote, readValue, sliceValue } from "./key-value/value-reader.ts";
import { MAX_GAP_LENGTH } from "./limits.ts";
import { addMatchIfPassword } from "./password.ts";

const RULES_BY_KEYWORD: ReadonlyMap<string, PositionalPasswordRule> = new Map(
  POSITIONAL_PASSWORD_RULES.flatMap((rule) => rule.keywords.map((keyword) => [keyword, rule])),
);

/** Includes the control characters that the cursor decodes from `DOMAIN\tom`, `DOMAIN\bob` and `DOMAIN\fay`. */
const ACCOUNT_CHARACTER = createCharset(/[\w.@\\\t\b\f-]/);
const MAX_ACCOUNT_LENGTH = 64;

/** Matches the password after `keyword`, which belongs to one of `POSITIONAL_PASSWORD_RULES`. */
export function findPositionalPassword(detection: DetectionBuilder, offset: number, keyword: string): void {
  const rule = RULES_BY_KEYWORD.get(keyword);
  if (!rule || !detection.cursor.seek(offset).accept(keyword)) return;
  if (rule.syntax === "<password>") matchFirstArgument(detection, rule);
  else if (keyword.endsWith(":") || detection.cursor.accept(" ")) matchArgumentAfterAccount(detection);
}

function matchFirstArgument(detection: DetectionBuilder, { optionalFlag }: PositionalPasswordRule): void {
  const { cursor } = detection;
  if (!cursor.skip(BLANK, MAX_GAP_LENGTH)) return;
  if (optionalFlag) cursor.accept(`${optionalFlag} `);
  const value = readValue(cursor);
  addMatchIfPassword(detection, value, value?.isQuoted ? ANY : LIKELY);
}

function matchArgumentAfterAccount(detection: DetectionBuilder): void {
  const { cursor } = detection;
  if (!cursor.skip(ACCOUNT_CHARACTER, MAX_ACCOUNT_LENGTH) || !cursor.skip(BLANK, MAX_GAP_LENGTH)) return;
  const isWindowsFlag = cursor.isAt("/");
  if (!isWindowsFlag) addMatchIfPassword(detection, readValue(cursor), LIKELY);
}

const COMMAND_CHARACTER = createCharset(/[^\r\n"]/);
const MAX_COMMAND_LENGTH = 160;

/** Matches `echo … | command`, for a command in `STDIN_SECRET_RULES`. */
export function findPipedPassword(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept("echo ")) return;
  cursor.accept("-n ");
  const value = readValue(cursor);
  if (!cursor.accept(" | ")) return;
  const command = cursor.read(COMMAND_CHARACTER, MAX_COMMAND_LENGTH);
  if (STDIN_SECRET_RULES.some((rule) => rule.command.test(command))) addMatchIfPassword(detection, value);
}

const ENDS_IN_PASSWORD_PROMPT = /$(?<=expect\b.{0,60}(?:assword|assphrase).{0,40}\s+(?:\w+\.)?)/;
const MAX_PROMPT_LENGTH = 256;
const SEND_SUFFIXES = ["line(", " -- ", " "];
const RESPONSE_CHARACTER = createCharset(/[^\r\n"']/);
const MAX_RESPONSE_LENGTH = 256;

/** Matches the string that an `expect` or `pexpect` script sends after a password prompt. */
export function findExpectPassword(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  if (!ENDS_IN_PASSWORD_PROMPT.test(cursor.sliceBefore(offset, MAX_PROMPT_LENGTH))) return;
  const isSend = cursor.seek(offset).accept("send") && SEND_SUFFIXES.some((suffix) => cursor.accept(suffix));
  if (!isSend || !isAtQuote(cursor)) return;
  const start = cursor.advance().offset;
  cursor.skip(RESPONSE_CHARACTER, MAX_RESPONSE_LENGTH);
  addMatchIfPassword(detection, sliceValue(cursor, start, cursor.offset));
}
