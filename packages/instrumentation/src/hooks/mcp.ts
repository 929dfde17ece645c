import { getWrapperGate } from "../core/wrappers.ts";
import { guardRequests } from "../mcp/client.ts";
import { hasReceiveMethods, type Peer, RECEIVE_METHODS, type Transport } from "../mcp/protocol.ts";
import { dispatchGuarded } from "../mcp/server.ts";
import { findValidator, isToolServer, OWNER } from "../mcp/tool-schemas.ts";
import { maskTransport } from "../mcp/transport.ts";
import {
  createInstrumentationError,
  type Framework,
  getActiveGuard,
  getClassPrototype,
  markPatched,
} from "./activations.ts";
import { type FrameworkModules, patchInstallations } from "./patch-installations.ts";

/** Returns the prototype of `Protocol`, which is found from any exported class that extends or contains it. */
function findProtocolPrototype({
  Protocol,
  Client,
  Server,
  McpServer,
}: Record<string, unknown>): Peer | undefined {
  let prototype = getClassPrototype<Peer>(Protocol ?? Client ?? Server);
  if (!prototype && typeof McpServer === "function")
    prototype = Reflect.construct(McpServer, [{ name: "sample", version: "0" }]).server;
  if (!prototype || !("setRequestHandler" in prototype)) return undefined;
  while (prototype && !Object.hasOwn(prototype, "_onrequest")) prototype = Object.getPrototypeOf(prototype);
  if (!prototype || !hasReceiveMethods(prototype))
    throw createInstrumentationError(
      "mcp",
      "this version's `Protocol` lacks `_onrequest`, `_onresponse` or `_onnotification`",
    );
  return prototype;
}

function patchServerConnect(
  prototype: { connect(this: object, ...args: unknown[]): unknown } | undefined,
): void {
  if (!prototype || !markPatched(prototype)) return;
  const { connect } = prototype;
  prototype.connect = function (...args) {
    if (isToolServer(this))
      for (const part of [this.server, args[0]]) Reflect.defineProperty(Object(part), OWNER, { value: this });
    return connect.apply(this, args);
  };
}

const transportWrappers = new WeakMap<Peer, (transport: Transport | undefined) => void>();

/** Starts masking for `peer` unless an adapter does it. Returns whether this call installed it. */
function ensureMasking(peer: Peer, transport = peer.transport): boolean {
  const getGuard = () =>
    getWrapperGate(peer.request) || getWrapperGate(peer._onrequest) ? undefined : getActiveGuard("mcp");
  if (!getGuard()) return false;
  const installed = transportWrappers.get(peer);
  const wrapTransport = installed ?? maskTransport(peer, getGuard);
  transportWrappers.set(peer, wrapTransport);
  wrapTransport(transport);
  return installed === undefined;
}

/** A peer may have connected before the instrumentation was enabled, so its first message also starts masking. */
function patchMessageMethods(protocol: Peer): void {
  const { connect } = protocol;
  protocol.connect = function (transport, ...rest) {
    ensureMasking(this, transport);
    return connect.call(this, transport, ...rest);
  };
  for (const name of ["request", "notification", ...RECEIVE_METHODS] as const) {
    const method = protocol[name];
    const isInbound = RECEIVE_METHODS.some((receiveMethod) => receiveMethod === name);
    protocol[name] = function (this: Peer, ...args: unknown[]) {
      // An inbound message is dispatched again, through the masking that was just installed.
      return Reflect.apply(ensureMasking(this) && isInbound ? this[name] : method, this, args);
    };
  }
}

function patchModule(exports: Record<string, unknown>): boolean {
  const protocol = findProtocolPrototype(exports);
  if (!protocol) return false;
  patchServerConnect(getClassPrototype(exports.McpServer));
  if (!markPatched(protocol)) return true;
  const { request: send, _onrequest: receive } = protocol;
  protocol.request = function (...args) {
    const guard = getWrapperGate(this.request) ? undefined : getActiveGuard("mcp");
    return guard ? guardRequests(guard, this, send.bind(this))(...args) : send.apply(this, args);
  };
  protocol._onrequest = function (...args) {
    const guard = getWrapperGate(this._onrequest) ? undefined : getActiveGuard("mcp");
    const dispatch = () => receive.apply(this, args);
    if (!guard) return dispatch();
    return dispatchGuarded(guard, this, args[0], dispatch, findValidator(guard, this));
  };
  patchMessageMethods(protocol);
  return true;
}

const MODULES: FrameworkModules = {
  specifierChains: [
    ["@modelcontextprotocol/sdk/server/mcp.js"],
    ["@modelcontextprotocol/client"],
    ["@modelcontextprotocol/server"],
  ],
  commonJsFiles: {
    "@modelcontextprotocol/sdk": ["dist/cjs/shared/protocol", "dist/cjs/server/mcp"],
    "@modelcontextprotocol/client": ["dist/index.cjs"],
    "@modelcontextprotocol/server": ["dist/index.cjs"],
  },
};

export const mcp: Framework = {
  name: "mcp",
  patchModule,
  patchInstallations: () => patchInstallations(mcp, MODULES),
};
