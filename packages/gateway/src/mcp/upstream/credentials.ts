import {
  awsCredentials,
  type CredentialStore,
  dopplerCredentials,
  envCredentials,
  vaultCredentials,
} from "spanward/credentials";
import { rememberSecret } from "spanward/mask";
import type { McpOptions } from "../command.ts";

const STORE_FACTORIES = {
  env: envCredentials,
  vault: vaultCredentials,
  aws: awsCredentials,
  doppler: dopplerCredentials,
};

export const createCredentialStore = ({ credentialStore }: McpOptions): CredentialStore =>
  STORE_FACTORIES[credentialStore]();

/** Resolves with pairs of a variable's or header's name and its credential. */
export type ReadCredentials = () => Promise<[name: string, credential: string][]>;

/** `assignments` are the values of the option `flag`, each as `NAME=SERVICE`. */
export function createCredentialReader(
  store: CredentialStore,
  tenant: string | undefined,
  flag: string,
  assignments: string[] = [],
): ReadCredentials {
  const knownCredentials = new Set<string>();

  async function readCredential(assignment: string): Promise<[string, string]> {
    const [, name, service] = /^([\w-]+)=(.+)$/.exec(assignment) ?? [];
    if (!name || !service) throw new Error(`${flag} must have the form NAME=SERVICE.`);
    const credential = (await store.get(tenant, service))?.trim();
    if (!credential)
      throw new Error(`${flag} ${name}: found no credential in ${store.describe?.(tenant, service)}.`);
    // Never released, because the upstream may echo a credential after its rotation.
    if (!knownCredentials.has(credential)) rememberSecret(credential);
    knownCredentials.add(credential);
    return [name, credential];
  }

  return () => Promise.all(assignments.map(readCredential));
}
