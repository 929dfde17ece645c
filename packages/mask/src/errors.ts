/** An invalid option. The message names the option and never quotes its value. */
export class MaskOptionError extends TypeError {
  override readonly name = "MaskOptionError";
  readonly code = "MASK_OPTION_INVALID";
  readonly option: string;
  /** For an array option: the index of the first invalid item. */
  readonly index: number | undefined;

  constructor(option: string, problem: string, index?: number) {
    super(`Masking option "${option}" ${problem}.`);
    this.option = option;
    this.index = index;
  }
}

/** The file that `SPANWARD_CONFIG` names is unreadable or invalid. The message never quotes a value. */
export class PolicyFileError extends Error {
  override readonly name = "PolicyFileError";
  readonly code = "CONFIG_INVALID";
  readonly path: string;
  /** Counted from 1. Undefined if the problem concerns the whole file. */
  readonly line: number | undefined;

  constructor(path: string, line: number | undefined, problem: string) {
    super(`SPANWARD_CONFIG: ${path}${line === undefined ? "" : `, line ${line}`}: ${problem}`);
    this.path = path;
    this.line = line;
  }
}
