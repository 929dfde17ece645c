import { isDeepStrictEqual } from "node:util";
import { isObject } from "@spanward/common/objects";
import type { ToolGuard } from "../core/guard.ts";
import { MessageMasker } from "./message-masker.ts";
import {
  CALL_TOOL,
  isClient,
  isInputRequired,
  type McpMessage,
  type Peer,
  RECEIVE_METHODS,
  type Transport,
} from "./protocol.ts";
import { getScrubbedParts } from "./results.ts";

/** Returns the guard in force, or undefined while messages are to pass unchanged. */
type GetGuard = () => ToolGuard | undefined;

type Send = (message: McpMessage) => Promise<void>;

/** What one side of a connection does to the messages that it sends and receives. */
interface MessageFilter {
  send(guard: ToolGuard, message: McpMessage, send: Send): Promise<void>;
  receive(guard: ToolGuard, message: McpMessage): McpMessage;
}

/** Content blocks and `structuredContent` that the gate has scrubbed. Masking them again would undo `reveals`. */
const scrubbedParts = new WeakSet<object>();

/** Tracked by identity and not by request id, because middleware may replace a handler's result. */
export function markScrubbed<Result>(result: Result): Result {
  for (const part of getScrubbedParts(result)) scrubbedParts.add(part);
  return result;
}

const createServerFilter = (server: Peer): MessageFilter => ({
  send: ({ gate }, message, send) =>
    send(new MessageMasker(gate, server, scrubbedParts).maskMessage(message)),
  receive: ({ gate }, message) => new MessageMasker(gate, server).restoreAliases(message),
});

function createClientFilter(client: Peer): MessageFilter {
  // The SDK drops a response handler however its request ends, so this set needs no clean-up.
  const gatedResponseHandlers = new WeakSet<object>();
  const getResponseHandler = ({ id }: McpMessage) => client._responseHandlers.get(Number(id));
  return {
    async send(guard, message, send) {
      const isGated = message.method === CALL_TOOL && !guard.isExempt(String(message.params?.name));
      const handler = isGated && getResponseHandler(message);
      if (handler) gatedResponseHandlers.add(handler);
      try {
        await send(new MessageMasker(guard.gate, client).restoreAliases(message));
      } catch (error) {
        // An HTTP transport's error quotes the body of the server's response.
        const masked = guard.gate.masker.value(error);
        throw isDeepStrictEqual(masked, error) ? error : masked;
      }
    },

    receive({ gate }, message) {
      const { result } = message;
      const handler = getResponseHandler(message);
      // The gate scrubs a call's final result next, and needs the original for `reveals`.
      if (handler && gatedResponseHandlers.has(handler) && isObject(result) && !isInputRequired(result))
        return message;
      return new MessageMasker(gate, client).maskMessage(message);
    },
  };
}

/** A client stores these from the handshake, which may precede the guard or bypass `RECEIVE_METHODS`. */
const HANDSHAKE_GETTERS = ["getInstructions", "getServerVersion", "getDiscoverResult"];

function maskHandshake(client: Peer, getGuard: GetGuard): void {
  for (const name of HANDSHAKE_GETTERS) {
    const getValue: unknown = Reflect.get(client, name);
    if (typeof getValue !== "function") continue;
    Reflect.set(client, name, () => {
      const value: unknown = getValue.call(client);
      return getGuard()?.gate.masker.value(value) ?? value;
    });
  }
}

/**
 * Masks every message from the server's side to the client's: as a server sends it, or as a client receives it.
 * Covers the current transport and later ones. Returns a function that covers one whose `connect` has begun.
 */
export function maskTransport(peer: Peer, getGuard: GetGuard): (transport: Transport | undefined) => void {
  const filter = isClient(peer) ? createClientFilter(peer) : createServerFilter(peer);
  const wrappedTransports = new WeakSet<Transport>();

  function wrapTransport(transport: Transport | undefined): void {
    if (typeof transport?.send !== "function" || wrappedTransports.has(transport)) return;
    wrappedTransports.add(transport);
    const send = transport.send.bind(transport);
    transport.send = (message, ...rest) => {
      const guard = getGuard();
      return guard ? filter.send(guard, message, (next) => send(next, ...rest)) : send(message, ...rest);
    };
  }

  for (const name of RECEIVE_METHODS) {
    const receive = peer[name].bind(peer) as Peer["_onresponse"];
    peer[name] = (message: McpMessage, ...rest: unknown[]) => {
      const guard = getGuard();
      return receive(guard ? filter.receive(guard, message) : message, ...rest);
    };
  }
  const connect = peer.connect.bind(peer);
  peer.connect = (transport, ...rest) => {
    wrapTransport(transport);
    return connect(transport, ...rest);
  };
  if (isClient(peer)) maskHandshake(peer, getGuard);
  wrapTransport(peer.transport);
  return wrapTransport;
}
