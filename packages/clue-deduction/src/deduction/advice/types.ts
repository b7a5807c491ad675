import type { Seed } from '@parlour/undo-log';
import type { StopReason } from '#internal';
import type { DeduceOptions } from '../types';

/** Who asks for advice, and what they may name. */
export interface AdviseOptions extends DeduceOptions {
  readonly player: string;
  /** Chooses the sample of deals. Default 0. */
  readonly seed?: Seed;
  /** The rooms on offer. Default: any. Cards of another category narrow that one in the same way. */
  readonly rooms?: readonly string[];
  /** Players who never answer, such as a face-down heap. Default: one called `pile`, if any. */
  readonly silent?: readonly string[];
  /** How many deals to weigh, up to 100,000. If no more fit, all are weighed. Default 2,000. */
  readonly samples?: number;
}

/** A suggestion, and what it is worth. */
export interface Advice {
  /** One card of each category, in the deck's order. */
  readonly cards: readonly string[];
  /** The information that the answer is expected to give about the envelope. */
  readonly bits: number;
  /** Whether every deal that fits was weighed. If not, `bits` is an estimate. */
  readonly exact: boolean;
}

/** How a search for advice ended. With `contradiction`, `deduce` names the events in conflict. */
export type AdviseResult =
  | { readonly status: 'advised'; readonly suggestions: readonly Advice[]; readonly work: number }
  | { readonly status: 'contradiction'; readonly work: number }
  | { readonly status: 'unknown'; readonly reason: StopReason; readonly work: number };

/** A suggestion that `player` has to answer. */
export interface AdviseShowOptions extends DeduceOptions {
  readonly player: string;
  /** Who made the suggestion. */
  readonly to: string;
  readonly cards: readonly string[];
}

/** A card that could be shown. */
export interface ShowAdvice {
  readonly card: string;
  /** Who has been shown it before. */
  readonly seenBy: readonly string[];
  /** An estimate of what it tells the suggester about the envelope, from public events. */
  readonly bits: number;
}
