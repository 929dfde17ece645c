import type { Gate } from "@spanward/gate";
import { isBundled } from "@spanward/hooks";
import manifest from "../../../../package.json" with { type: "json" };
import { InstrumentationError } from "../core/errors.ts";
import { ToolGuard } from "../core/guard.ts";
import type { GuardOptions } from "../core/options.ts";
import { type Activation, activations, type FrameworkName } from "./activations.ts";
import { ai } from "./ai.ts";
import { langchain } from "./langchain.ts";
import { mcp } from "./mcp.ts";
import { openaiAgents } from "./openai-agents.ts";

export interface GateInstrumentationConfig extends GuardOptions {
  gate: Gate;
  /** The frameworks to gate. Defaults to all. */
  frameworks?: readonly FrameworkName[] | undefined;
  /** With `false` nothing is gated until `enable()`, which `registerInstrumentations` and `NodeSDK` call. */
  enabled?: boolean;
}

const FRAMEWORKS = [ai, langchain, openaiAgents, mcp];
const FRAMEWORK_NAMES = FRAMEWORKS.map(({ name }) => name);

/**
 * Puts the tools of the AI SDK, LangChain, OpenAI Agents and MCP behind a gate, with no change to them.
 * It has OpenTelemetry's `Instrumentation` interface, and gates whether or not any span is recorded.
 */
export class GateInstrumentation {
  readonly instrumentationName = "spanward";
  readonly instrumentationVersion: string = manifest.version;
  #config: GateInstrumentationConfig;
  #activation: Activation;
  readonly #foundFrameworks = new Set<FrameworkName>();
  /** Frameworks whose installed copy is patched, although the application may use a bundled copy. */
  readonly #possiblyBundledFrameworks = new Set<FrameworkName>();

  constructor(config: GateInstrumentationConfig) {
    this.#activation = createActivation(config);
    this.#config = config;
    if (config.enabled !== false) this.enable();
  }

  /** The frameworks that were found, or given to `manuallyInstrument`, and are gated now. */
  get instrumented(): FrameworkName[] {
    return this.isEnabled()
      ? FRAMEWORK_NAMES.filter(
          (name) => this.#foundFrameworks.has(name) && this.#activation.frameworks.has(name),
        )
      : [];
  }

  isEnabled(): boolean {
    return activations.includes(this.#activation);
  }

  /** Throws, and gates nothing, if an installed framework cannot be gated. */
  enable(): void {
    if (this.isEnabled()) return;
    this.#patchFrameworks(this.#activation);
    const { frameworks, guard } = this.#activation;
    const overlaps = (other: Activation) =>
      other.guard.gate !== guard.gate && [...frameworks].some((name) => other.frameworks.has(name));
    if (activations.some(overlaps)) {
      process.emitWarning(
        "A second GateInstrumentation now decides in place of the first. For several agents in one process, use guardTools.",
        { code: "SPANWARD_GATE_REPLACED" },
      );
    }
    activations.push(this.#activation);
    notifyActivationChange();
    // Deferred, so that a bundled application can call `manuallyInstrument` first.
    setImmediate(() => this.#warnAboutMissingFrameworks());
  }

  disable(): void {
    if (!this.isEnabled()) return;
    activations.splice(activations.indexOf(this.#activation), 1);
    notifyActivationChange();
  }

  /** Patches copies that cannot be resolved, as in a bundle. Each of `modules` is a module namespace object. */
  manuallyInstrument(...modules: object[]): void {
    for (const exports of modules as Record<string, unknown>[]) {
      const name = FRAMEWORKS.find(({ patchModule }) => patchModule(Object(exports)))?.name;
      if (!name) {
        throw new InstrumentationError(
          "OPTION_INVALID",
          'manuallyInstrument takes the modules "ai", "@langchain/core/tools" and "@openai/agents", or one that exports the MCP SDK\'s Client or a server.',
        );
      }
      this.#activation.frameworks.add(name);
      this.#foundFrameworks.add(name);
      notifyActivationChange();
    }
  }

  getConfig(): GateInstrumentationConfig {
    return { ...this.#config, enabled: this.isEnabled() };
  }

  /** Merges `changes` into the current configuration. */
  setConfig(changes: Partial<GateInstrumentationConfig>): void {
    const config = { ...this.getConfig(), ...changes };
    const nextActivation = createActivation(config);
    if (!changes.frameworks) nextActivation.frameworks = this.#activation.frameworks;
    // Patch before disabling, so that a failure leaves the previous configuration active.
    if (config.enabled) this.#patchFrameworks(nextActivation);
    this.disable();
    [this.#config, this.#activation] = [config, nextActivation];
    if (config.enabled) this.enable();
  }

  // The gate's spans go to the global provider, so that they are the same with and without this class.
  setTracerProvider(_provider: unknown): void {}
  setMeterProvider(_provider: unknown): void {}

  #patchFrameworks({ frameworks }: Activation): void {
    for (const { name, patchInstallations } of FRAMEWORKS) {
      if (!frameworks.has(name) || !patchInstallations()) continue;
      // The AI SDK's interceptor also covers bundled copies.
      if (name !== "ai" && isBundled()) this.#possiblyBundledFrameworks.add(name);
      else this.#foundFrameworks.add(name);
    }
  }

  #warnAboutMissingFrameworks(): void {
    const hasInstallation = this.#foundFrameworks.size + this.#possiblyBundledFrameworks.size > 0;
    const expected =
      this.#config.frameworks ?? (hasInstallation ? [...this.#possiblyBundledFrameworks] : FRAMEWORK_NAMES);
    const missing = expected.filter((name) => !this.#foundFrameworks.has(name));
    if (!this.isEnabled() || missing.length === 0) return;
    process.emitWarning(
      `GateInstrumentation did not find the application's copy of ${missing.join(", ")}. In a bundle, pass the framework's module to manuallyInstrument, or its tools may run ungated.`,
      { code: "SPANWARD_FRAMEWORK_NOT_FOUND" },
    );
  }
}

function notifyActivationChange(): void {
  for (const framework of FRAMEWORKS) framework.onActivationChange?.();
}

function createActivation(config: GateInstrumentationConfig): Activation {
  const { gate, frameworks = FRAMEWORK_NAMES, enabled: _, ...options } = config ?? {};
  const guard = new ToolGuard(gate, options, "GateInstrumentation");
  if (!Array.isArray(frameworks) || frameworks.some((name) => !FRAMEWORK_NAMES.includes(name)))
    throw new InstrumentationError(
      "OPTION_INVALID",
      `GateInstrumentation needs \`frameworks\` to be some of ${FRAMEWORK_NAMES.join(", ")}.`,
    );
  return { guard, frameworks: new Set<FrameworkName>(frameworks) };
}
