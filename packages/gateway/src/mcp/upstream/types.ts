import type { JSONRPCMessage } from "@modelcontextprotocol/server";

export interface UpstreamListener {
  onMessage(message: JSONRPCMessage): void;
  /** Called when the connection ends without `close`. */
  onExit(reason: string): void;
}

/** One connection to the upstream server. */
export interface UpstreamConnection {
  /** Rejects if `message` was not delivered, or if a request can no longer get its response. */
  send(message: JSONRPCMessage, signal?: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

export interface Upstream {
  readonly transport: "stdio" | "http";
  connect(listener: UpstreamListener): UpstreamConnection;
}
