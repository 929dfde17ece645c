import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { isSecretName, rememberSecret } from "spanward/mask";

/** Inherited in addition to the MCP SDK's defaults, such as `PATH` and `HOME`. */
const INHERITED_VARIABLES = ["LANG", "LC_ALL", "TZ", "TMPDIR"];

/**
 * Returns the child's environment. It is an allowlist, because another tenant's credential or a database
 * password cannot be recognized by its name. `assignments` are the values of `--env`.
 */
export function createChildEnvironment(assignments: string[] = []): Record<string, string> {
  const environment = getDefaultEnvironment();
  for (const name of INHERITED_VARIABLES) {
    const value = process.env[name];
    if (value !== undefined) environment[name] = value;
  }
  for (const assignment of assignments) {
    const [, name, assignedValue] = /^(\w+)(?:=(.*))?$/s.exec(assignment) ?? [];
    if (!name) throw new Error("--env must have the form NAME or NAME=VALUE.");
    if (/^SPANWARD_/i.test(name))
      throw new Error(`--env ${name}: SPANWARD_* variables are never passed to the upstream server.`);
    const value = assignedValue ?? process.env[name];
    if (value === undefined) throw new Error(`--env ${name}: the variable is not set.`);
    if (isSecretName(name)) rememberSecret(value);
    environment[name] = value;
  }
  return environment;
}
