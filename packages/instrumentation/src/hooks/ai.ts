import { readFileSync } from "node:fs";
import { resolveInstallations } from "../core/installations.ts";
import { createInstrumentationError, type Framework } from "./activations.ts";
import { findInterceptor, installInterceptor } from "./ai-interceptor.ts";

/** The versions that are known to pass every tool to `isToolSearch`. Another could run a tool unpatched. */
const SUPPORTED_MAJOR = 7;
const MIN_PATCH = 185;
const SUPPORTED_RANGE = `>=${SUPPORTED_MAJOR}.0.${MIN_PATCH} <${SUPPORTED_MAJOR + 1}`;

function isSupportedVersion(version: string): boolean {
  const [major, minor = 0, patch = 0] = version.split(/[.-]/).map(Number);
  return major === SUPPORTED_MAJOR && (minor > 0 || patch >= MIN_PATCH);
}

export const ai: Framework = {
  name: "ai",

  patchModule(exports) {
    if (!("generateText" in exports)) return false;
    if (!("toolSearch" in exports))
      throw createInstrumentationError(
        "ai",
        `the \`toolSearch\` export is missing (requires ${SUPPORTED_RANGE})`,
      );
    installInterceptor().addCopy(exports);
    return true;
  },

  patchInstallations() {
    const manifestFiles = resolveInstallations(["ai/package.json"]);
    for (const file of manifestFiles) {
      const { version } = JSON.parse(readFileSync(file, "utf8"));
      if (!isSupportedVersion(version))
        throw createInstrumentationError(
          "ai",
          `it requires ${SUPPORTED_RANGE}, but found version ${version}`,
        );
    }
    installInterceptor();
    return manifestFiles.size > 0;
  },

  onActivationChange: () => findInterceptor()?.updateAccessor(),
};
