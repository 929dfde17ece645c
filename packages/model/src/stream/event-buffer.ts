import type { IncrementalMasker, Masker } from "@spanward/mask";
import { setAtPath } from "../json.ts";
import { type Fragment, matchesScope, type ParsedEvent, type Scope, WHOLE_STREAM } from "./fragments.ts";
import type { StreamEvent } from "./stream-event.ts";

export interface BufferedEvent<Encoded> {
  event: StreamEvent<Encoded>;
  parsed: ParsedEvent;
  /** The number of its fragments whose masked text is not known yet. */
  pendingCount: number;
}

interface PendingFragment<Encoded> {
  fragment: Fragment;
  owner: BufferedEvent<Encoded>;
}

interface Channel<Encoded> {
  scope: Scope;
  incremental: IncrementalMasker;
  /** The fragments that have not been assigned their masked text, oldest first. Never empty. */
  pending: PendingFragment<Encoded>[];
  /** Masked text that has not been assigned to a fragment. */
  output: string;
  fragmentCount: number;
}

const MAX_BUFFERED_EVENTS = 250_000;
/** A shorter string that repeats could be the start of a secret, such as `s`, `s`. */
const MIN_CONSTANT_LENGTH = 4;
/** How many fragments are searched for the end of a secret. It keeps the cost of a long secret linear. */
const MAX_LOOKAHEAD = 64;

/**
 * Masks secrets that span the unclassified strings of several events. Such a string may be a complete
 * value, so its end cannot move to another event. Instead, events wait here until their strings are known
 * to be safe. No event is added or reordered, and a stream without secrets is unchanged.
 */
export class EventBuffer<Encoded> {
  readonly #masker: Masker;
  readonly #channels = new Map<string, Channel<Encoded>>();
  /** By channel, a value that every event repeats, and that is therefore not a fragment. */
  readonly #constants = new Map<string, string>();
  readonly #queue: BufferedEvent<Encoded>[] = [];

  constructor(masker: Masker) {
    this.#masker = masker;
  }

  /** Adds `event`, and returns the events that are no longer waiting. */
  write(event: StreamEvent<Encoded>, parsed: ParsedEvent): BufferedEvent<Encoded>[] {
    if (this.#queue.length >= MAX_BUFFERED_EVENTS) {
      throw new RangeError(
        `Cannot mask a stream of an unknown format: more than ${MAX_BUFFERED_EVENTS} events are waiting for the end of one text.`,
      );
    }
    const owner = { event, parsed, pendingCount: 0 };
    this.#queue.push(owner);
    for (const fragment of parsed.unclassified ?? []) this.#writeFragment(fragment, owner);
    for (const filter of parsed.endedScopes ?? []) this.#endScope(filter);
    return this.#dequeueEvents();
  }

  /** Returns all remaining events. */
  end(): BufferedEvent<Encoded>[] {
    this.#endScope(WHOLE_STREAM);
    return this.#dequeueEvents();
  }

  #dequeueEvents(): BufferedEvent<Encoded>[] {
    const firstPendingIndex = this.#queue.findIndex(({ pendingCount }) => pendingCount > 0);
    return this.#queue.splice(0, firstPendingIndex < 0 ? this.#queue.length : firstPendingIndex);
  }

  #writeFragment(fragment: Fragment, owner: BufferedEvent<Encoded>): void {
    const { channel: key, scope, text } = fragment;
    if (this.#constants.get(key) === text) return;
    this.#constants.delete(key);
    const channel = this.#channels.get(key) ?? {
      scope,
      incremental: this.#masker.incremental(),
      pending: [],
      output: "",
      fragmentCount: 0,
    };
    const repeatsFirstFragment = channel.fragmentCount === 1 && channel.pending[0]?.fragment.text === text;
    if (repeatsFirstFragment && text.length >= MIN_CONSTANT_LENGTH) {
      this.#constants.set(key, text);
      this.#channels.delete(key);
      this.#endChannel(channel);
      return;
    }
    this.#channels.set(key, channel);
    owner.pendingCount++;
    this.#appendFragment(channel, { fragment, owner });
  }

  #appendFragment(channel: Channel<Encoded>, entry: PendingFragment<Encoded>): void {
    channel.fragmentCount++;
    channel.pending.push(entry);
    const releasedText = channel.incremental.write(entry.fragment.text);
    channel.output += releasedText;
    if (releasedText) this.#assignOutput(channel, false);
  }

  #endScope(filter: Scope): void {
    // An id that differs for each event, such as a counter, puts each fragment of a text in its own channel.
    // Channels with one fragment are therefore masked together, by field.
    const mergedChannels = new Map<string, Channel<Encoded>>();
    for (const [key, channel] of this.#channels) {
      if (!matchesScope(channel.scope, filter)) continue;
      this.#channels.delete(key);
      const [first] = channel.pending;
      if (!first || channel.fragmentCount > 1) {
        this.#endChannel(channel);
        continue;
      }
      const fieldKey = `${channel.scope.name} ${first.fragment.path}`;
      const mergedChannel = mergedChannels.get(fieldKey);
      if (mergedChannel) this.#appendFragment(mergedChannel, first);
      else mergedChannels.set(fieldKey, channel);
    }
    for (const channel of mergedChannels.values()) this.#endChannel(channel);
  }

  #endChannel(channel: Channel<Encoded>): void {
    channel.output += channel.incremental.end();
    this.#assignOutput(channel, true);
  }

  /**
   * Distributes `channel.output` over the pending fragments. Their masked texts always concatenate to the
   * masker's output, so a wrong boundary can move text between events but cannot reveal or lose any.
   */
  #assignOutput(channel: Channel<Encoded>, isEnded: boolean): void {
    const { pending } = channel;
    let assignedCount = 0;
    for (const [index, { fragment, owner }] of pending.entries()) {
      // The last fragment stays pending until the end, to receive any remaining output.
      const length = index < pending.length - 1 ? this.#findBoundary(channel, index) : undefined;
      if (length === undefined && !isEnded) break;
      const text = channel.output.slice(0, length);
      channel.output = channel.output.slice(text.length);
      if (text !== fragment.text) {
        owner.event = { ...owner.event, data: setAtPath(owner.event.data, fragment.path, text) };
      }
      owner.pendingCount--;
      assignedCount++;
    }
    pending.splice(0, assignedCount);
  }

  /** Returns how much of `output` belongs to `pending[index]`, or `undefined` if that needs more output. */
  #findBoundary({ pending, output }: Channel<Encoded>, index: number): number | undefined {
    const text = pending[index]?.fragment.text ?? "";
    if (output.startsWith(text)) return text.length;
    if (text.startsWith(output)) return undefined;
    const maskedText = this.#masker.text(text);
    if (output.startsWith(maskedText)) return maskedText.length;
    // The fragment contains part of a secret. It extends to the next fragment that is intact in the output.
    for (const { fragment } of pending.slice(index + 1, index + 1 + MAX_LOOKAHEAD)) {
      const offset = output.indexOf(fragment.text);
      if (offset >= 0) return offset;
    }
    return pending.length - index > MAX_LOOKAHEAD ? 0 : undefined;
  }
}
