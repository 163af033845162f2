import type { Endpoint } from '../../core/tutor/endpoint';
import type { Message } from '../../core/tutor/prompts';

/** A language model. It is given no tools. */
export interface Model {
  /** What its text is labelled with. */
  readonly name: string;
  /**
   * The reply as it arrives. An empty piece is a sign of life, such as reasoning that came apart from the
   * reply. Each failure is a `Refusal`.
   */
  stream(messages: readonly Message[], signal: AbortSignal): AsyncIterable<string>;
}

/** The ways to a model that need the network or a clock. Nothing is loaded or sent until one is used. */
export interface Models {
  at(endpoint: Endpoint, name: string): Model;
  /** The names of the models that the endpoint says it has. */
  namesAt(endpoint: Endpoint, signal: AbortSignal): Promise<string[]>;
  /** The same model, given up on when it is silent or slow, or at once when the signal is aborted. */
  timed(model: Model, silenceSeconds: number): Model;
}
