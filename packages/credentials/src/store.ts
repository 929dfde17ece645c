/** Looks up a tenant's credential for a service. */
export interface CredentialStore {
  /**
   * Returns undefined if there is no such credential. `tenant` is undefined if the call has none. A cache
   * passes a `signal` that aborts at its timeout.
   */
  get(
    tenant: string | undefined,
    service: string,
    options?: { signal?: AbortSignal },
  ): string | undefined | Promise<string | undefined>;
  /**
   * Describes where `get` looks, such as "the environment variable ACME_STRIPE_KEY". The model may read it.
   */
  describe?(tenant: string | undefined, service: string): string;
}
