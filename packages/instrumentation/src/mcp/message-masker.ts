import { isDeepStrictEqual } from "node:util";
import { isObject } from "@spanward/common/objects";
import type { Gate } from "@spanward/gate";
import { holdsKnownSecret, type Masker } from "@spanward/mask";
import { AliasTable } from "./aliases.ts";
import { isClient, type McpMessage } from "./protocol.ts";

/** Values that the receiver matches or returns byte for byte. They often look like tokens. */
const OPAQUE_FIELDS = new Set([
  "cursor",
  "nextCursor",
  "requestState",
  "requestId",
  "progressToken",
  "taskId",
  "elicitationId",
  "io.modelcontextprotocol/subscriptionId",
]);

const URI_FIELDS = new Set(["uri", "resourceSubscriptions"]);

/** Fields that contain protocol objects. Under any other field, `cursor` or `uri` is ordinary data. */
const CONTAINER_FIELDS = new Set([
  "params",
  "result",
  "error",
  "_meta",
  "io.modelcontextprotocol/related-task",
  "task",
  "tasks",
  "messages",
  "content",
  "contents",
  "resource",
  "resources",
  "notifications",
  "inputRequests",
  "elicitations",
]);

/** The protocol nests its objects less deeply than this. Anything deeper is ordinary data. */
const MAX_CONTAINER_DEPTH = 12;

type Fields = Record<string, unknown>;

const isProtocolObject = (value: unknown): value is Fields =>
  isObject(value) && Object.getPrototypeOf(value) === Object.prototype && typeof value.toJSON !== "function";

const mapValues = (fields: Fields, transform: (value: unknown, name: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, transform(value, name)]));

const NOTHING_SCRUBBED = new WeakSet<object>();

const aliasTables = new WeakMap<object, AliasTable>();
const requestedUris = new WeakMap<object, AliasTable>();

function getTable<Owner extends object>(tables: WeakMap<Owner, AliasTable>, owner: Owner): AliasTable {
  const table = tables.get(owner) ?? new AliasTable();
  tables.set(owner, table);
  return table;
}

/** Masks what a server sends to a client. Every field is masked unless a table above names it. */
export class MessageMasker {
  readonly #masker: Masker;
  readonly #aliases: AliasTable;
  /** URIs with a secret that the client itself sent on this connection, each as its own alias. */
  readonly #requestedUris: AliasTable;
  readonly #scrubbed: WeakSet<object>;

  /** Objects in `scrubbed` were produced by the gate's scrub, and are passed through. */
  constructor(gate: Gate, peer: object, scrubbed = NOTHING_SCRUBBED) {
    this.#masker = gate.masker;
    // A stateless server is rebuilt for each request. A client must not send one server's secret to another.
    this.#aliases = getTable(aliasTables, isClient(peer) ? peer : gate);
    this.#requestedUris = getTable(requestedUris, peer);
    this.#scrubbed = scrubbed;
  }

  maskMessage<Message extends McpMessage>(message: Message): Message {
    const { id, ...body } = message;
    const masked = { ...(this.maskObject(body) as object), ...("id" in message && { id }) } as Message;
    // SDK 2 chooses the HTTP status of some error responses by their object identity.
    return message.error !== undefined && isDeepStrictEqual(masked, message) ? message : masked;
  }

  /** Masks a protocol object, such as a result or a content block. */
  readonly maskObject = (value: unknown): unknown => {
    try {
      return this.#maskContainer(value, "", 0);
    } catch {
      // A getter threw. The masker replaces what it cannot read.
      return this.#masker.value(value);
    }
  };

  /** Replaces aliases in a client's request with their values. Tool and prompt arguments are never changed. */
  restoreAliases<Message extends McpMessage>(message: Message): Message {
    const restoreField = (value: unknown, name: string): unknown => {
      if (name === "notifications" && isProtocolObject(value)) return mapValues(value, restoreFlatField);
      return restoreFlatField(value, name);
    };
    const restoreFlatField = (value: unknown, name: string): unknown => {
      if (!OPAQUE_FIELDS.has(name) && !URI_FIELDS.has(name)) return value;
      const restore = (item: unknown) => (typeof item === "string" ? this.#restoreValue(item, name) : item);
      return Array.isArray(value) ? value.map(restore) : restore(value);
    };
    const { params } = message;
    return isProtocolObject(params) ? { ...message, params: mapValues(params, restoreField) } : message;
  }

  #restoreValue(sent: string, name: string): string {
    const value = this.#aliases.getValue(sent);
    if (value !== undefined) return value;
    if (URI_FIELDS.has(name) && this.#masker.text(sent) !== sent) this.#requestedUris.addAlias(sent, sent);
    return sent;
  }

  #maskContainer(value: unknown, name: string, depth: number): unknown {
    if (depth > MAX_CONTAINER_DEPTH) return this.#masker.field(name, value);
    const maskChild = (child: unknown) => this.#maskContainer(child, "", depth + 1);
    if (Array.isArray(value) && value.every(isProtocolObject)) return value.map(maskChild);
    if (!isProtocolObject(value)) return this.#masker.field(name, value);
    if (this.#scrubbed.has(value)) return value;
    // The client returns each answer under the key of its request.
    if (name === "inputRequests") return mapValues(value, maskChild);

    const protocolFields: Fields = {};
    const dataFields: [string, unknown][] = [];
    for (const [field, child] of Object.entries(value)) {
      const isContainer = CONTAINER_FIELDS.has(field) || (name === "error" && field === "data");
      const masked =
        isContainer && isObject(child)
          ? this.#maskContainer(child, field, depth + 1)
          : this.#maskProtocolField(child, field, value);
      if (masked === undefined) dataFields.push([field, child]);
      else protocolFields[field] = masked;
    }
    // In one call, because the masker reads a field together with its siblings.
    return { ...this.#masker.value(Object.fromEntries(dataFields)), ...protocolFields };
  }

  /** Returns undefined where the field is ordinary data. */
  #maskProtocolField(value: unknown, name: string, parent: Fields): unknown {
    if (isObject(value) && this.#scrubbed.has(value)) return value;
    if (URI_FIELDS.has(name) && Array.isArray(value) && value.every((uri) => typeof uri === "string"))
      return value.map((uri) => this.#maskUri(uri));
    if (typeof value === "number" && OPAQUE_FIELDS.has(name)) return value;
    if (typeof value !== "string") return undefined;
    if (URI_FIELDS.has(name)) return this.#maskUri(value);
    if (OPAQUE_FIELDS.has(name)) return holdsKnownSecret(value) ? this.#aliases.createAlias(value) : value;
    // The user must be able to open a URL elicitation's link, which usually has a one-time token.
    return name === "url" && parent.mode === "url" && !holdsKnownSecret(value) ? value : undefined;
  }

  #maskUri(uri: string): string {
    const masked = this.#masker.text(uri);
    const isEcho = () => this.#requestedUris.getValue(uri) !== undefined && !holdsKnownSecret(uri);
    return masked === uri || isEcho() ? uri : this.#aliases.createAlias(uri, `${masked}#`);
  }
}
