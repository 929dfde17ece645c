export type CredentialErrorCode =
  | "CREDENTIAL_NAME_INVALID"
  | "CREDENTIAL_VALUE_INVALID"
  | "CREDENTIAL_STORE_MISCONFIGURED"
  | "CREDENTIAL_STORE_DENIED"
  | "CREDENTIAL_STORE_RATE_LIMITED"
  | "CREDENTIAL_STORE_TIMEOUT"
  | "CREDENTIAL_STORE_UNAVAILABLE";

/** The gate shows `message` to the model, so it must not contain a secret or a store's response. */
export class CredentialError extends Error {
  override readonly name = "CredentialError";
  readonly code: CredentialErrorCode;

  constructor(code: CredentialErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const createMisconfiguredError = (message: string) =>
  new CredentialError("CREDENTIAL_STORE_MISCONFIGURED", message);
