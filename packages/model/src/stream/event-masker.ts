import type { PayloadMasker } from "../payload/mask-payload.ts";
import { DeltaMasker } from "./delta-masker.ts";
import { type BufferedEvent, EventBuffer } from "./event-buffer.ts";
import type { EventParser } from "./fragments.ts";
import { LogprobsBuffer } from "./logprobs-buffer.ts";
import { createProviderEventParser } from "./provider-events.ts";
import type { StreamEvent } from "./stream-event.ts";

/** Masks the events of one stream, including secrets that span events. Independent of the transport. */
export class EventMasker<Encoded> {
  readonly #parseEvent: EventParser;
  readonly #logprobsBuffer = new LogprobsBuffer();
  readonly #eventBuffer: EventBuffer<Encoded>;
  readonly #deltaMasker: DeltaMasker<Encoded>;

  constructor(payloadMasker: PayloadMasker, parseEvent = createProviderEventParser()) {
    this.#parseEvent = parseEvent;
    this.#eventBuffer = new EventBuffer(payloadMasker.masker);
    this.#deltaMasker = new DeltaMasker(payloadMasker);
  }

  /** Adds `event`, and returns the masked events that can be sent now. */
  write(event: StreamEvent<Encoded>): Encoded[] {
    const data = this.#logprobsBuffer.moveLogprobs(event.data);
    return this.#maskEvents(this.#eventBuffer.write({ ...event, data }, this.#parseEvent(data, event.name)));
  }

  /** Ends every text, and returns the remaining events. */
  end(): Encoded[] {
    return [...this.#maskEvents(this.#eventBuffer.end()), ...this.#deltaMasker.end()];
  }

  #maskEvents(events: BufferedEvent<Encoded>[]): Encoded[] {
    return events.flatMap(({ event, parsed }) => this.#deltaMasker.write(event, parsed));
  }
}
