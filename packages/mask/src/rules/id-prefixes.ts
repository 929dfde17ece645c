// Prefixes of random strings that are not secrets, as in `cus_…`. All are in lower case, without the separator.

const PUBLIC_KEY_PREFIXES = "pk pub public publishable phc age1 ssh";

const MODEL_PROVIDER_PREFIXES = `
  call toolu srvtoolu mcptoolu msg msgbatch chatcmpl cmpl resp req request run step thread asst file batch ftjob
  vs fc rs fp ws conv cntr gen trace span sess session evt event job task wf item tool tooluse`;

const PAYMENT_OBJECT_PREFIXES = `
  cus pi ch py re pm card ba src tok txn tr po in il ii sub si price prod plan acct seti cs bps dp du we promo`;

const APPLICATION_OBJECT_PREFIXES = `
  usr user org team proj project app ord order inv invoice doc obj rec tx id uid ref dpl prj build commit`;

const DIGEST_AND_CURSOR_PREFIXES = `
  sha sha1 sha256 sha384 sha512 md5 h1 cache cursor page next nonce etag hash idem idempotency tmp temp chunk diff`;

export const ID_PREFIXES = Object.freeze(
  [
    PUBLIC_KEY_PREFIXES,
    MODEL_PROVIDER_PREFIXES,
    PAYMENT_OBJECT_PREFIXES,
    APPLICATION_OBJECT_PREFIXES,
    DIGEST_AND_CURSOR_PREFIXES,
  ].flatMap((list) => list.trim().split(/\s+/)),
);

/** The full prefixes of the publishable keys of Stripe, Langfuse, PostHog and Supabase. */
export const PUBLISHABLE_KEY_PREFIXES = Object.freeze([
  "pk_live_",
  "pk_test_",
  "pk-lf-",
  "phc_",
  "sb_publishable_",
]);
