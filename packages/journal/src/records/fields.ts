import { z } from "zod";

export const NAME = /^[A-Za-z0-9_][A-Za-z0-9_.:/@+-]{0,127}$/;
export const ACTION = /^[A-Za-z0-9_*][A-Za-z0-9_.:/@+*-]{0,127}$/;
export const OPERATOR_KEY = /^ed25519:[0-9a-f]{64}$/;

/** An identifier from a passport or mandate: an agent, version, mandate id, action or meter. */
export const name = z.string().regex(NAME);
/** An action's name or pattern, as the mandate lists it. */
export const action = z.string().regex(ACTION);
/** A host, or `*.` and a domain, with an optional port, as the mandate lists it. */
export const system = z.string().regex(/^(\*\.)?[a-z0-9_.:[\]-]{1,260}$/);
export const code = z.string().regex(/^[A-Z][A-Z_]{0,47}$/);
export const id = z.string().regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/);
export const hash = z.string().regex(/^sha256:[0-9a-f]{64}$/);
/** HMAC-SHA-256 under the journal's digest key, truncated to 128 bits. */
export const digest = z.string().regex(/^hmac:[0-9a-f]{32}$/);
export const time = z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}\.[0-9]{3}Z$/);
export const count = z.int().nonnegative();
/** A raw Ed25519 public key, in hex. */
export const operatorKey = z.string().regex(OPERATOR_KEY);
export const signature = z.string().regex(/^[0-9a-f]{128}$/);
export const traceId = z.string().regex(/^[0-9a-f]{32}$/);
export const spanId = z.string().regex(/^[0-9a-f]{16}$/);

export const verdict = z.enum(["allow", "deny", "await_human"]);
export const check = z.enum(["passport", "mandate", "action", "system", "limits", "irreversibility"]);
