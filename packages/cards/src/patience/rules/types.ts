import type { Rank, Suit } from '../../deck/card';

/** What a pile is for. */
export type PileRole = 'tableau' | 'foundation' | 'cell' | 'reserve' | 'stock' | 'waste';

/** The direction in which a pile's cards spread. */
export type Fan = 'none' | 'down' | 'right';

/** Which card may lie on which. */
export interface Sequence {
  /** The upper card is one rank higher, one lower, either, or of any rank. */
  readonly rank: 'up' | 'down' | 'either' | 'any';
  /** How the two suits relate. Default `any`. */
  readonly suit?: 'any' | 'same' | 'different' | 'same-colour' | 'alternate-colour';
  /** Whether king and ace are neighbours. Default `false`. */
  readonly wrap?: boolean;
}

/** How one pile behaves. Each field's default depends on the pile's role. */
export interface PileRules {
  /** What may be put on its top card. */
  readonly build?: Sequence | 'none';
  /** What may be picked up: the top card, a run, a run that is the whole pile, any face-up cards. */
  readonly lift?: 'none' | 'top' | 'run' | 'top-or-all' | 'any';
  /** What counts as a run to lift, if that differs from `build`. */
  readonly run?: Sequence;
  /** Whether a built sequence moves at once if it could move in parts through cells and spaces. */
  readonly supermove?: boolean;
  /** What it takes at once: a card, a group, or only a whole suit from king to ace. */
  readonly takes?: 'card' | 'group' | 'suit';
  /** What may start it when it is empty. */
  readonly space?: 'any' | 'none' | 'base' | Rank;
  /** Piles that fill it with a card as soon as it is empty; the first with a card gives it. */
  readonly refill?: readonly string[];
  /** The most cards that a player may pile on it. */
  readonly capacity?: number;
  /** The one suit that it takes. */
  readonly suit?: Suit;
  /** Piles that must be empty before its cards turn up or move. */
  readonly coveredBy?: readonly string[];
  /** Its slot on the table. */
  readonly x?: number;
  readonly y?: number;
  readonly fan?: Fan;
  /** Only this many top cards fan out. */
  readonly shown?: number;
}

/** Piles of one role. They lie in a row from `x`, `y`. */
export interface PileGroup extends PileRules {
  readonly count: number;
  /** Starts a new row after this many piles. */
  readonly perRow?: number;
  /** Slots from one row to the next. Default 1. */
  readonly rowHeight?: number;
  /** Gives the piles one suit each, in this order, repeated if need be. */
  readonly suits?: readonly Suit[];
  /** What differs for single piles, by id. */
  readonly piles?: Readonly<Record<string, PileRules>>;
}

/** The cards that the deal leaves over, and what a click on them does. */
export interface StockRules extends Pick<PileRules, 'x' | 'y'> {
  /** The piles that it deals to, written as in a deal step. */
  readonly to: string;
  /** Cards for each of those piles. Default 1. */
  readonly draw?: number;
  /** Passes through the stock; the waste is turned over between them. Default 1. */
  readonly passes?: number | 'unlimited';
  /** Whether it deals while a tableau pile that it deals to is empty. Default `true`. */
  readonly ontoEmpty?: boolean;
  /** Whether its top card lies face up, where it can be paired. Default `false`. */
  readonly showTop?: boolean;
}

/** One step of the opening deal. */
export interface DealStep {
  /** Pile ids and ranges, in the order dealt: `t0-t9`, `t6-t1`, `t0 t3 waste`. */
  readonly to: string;
  /** Cards for each pile, dealt a row at a time. Default 1. */
  readonly rows?: number;
  /** Default `up`. */
  readonly face?: 'up' | 'down';
  /** Takes this card, such as `AS`, out of the pack, in place of the next one. */
  readonly card?: string;
  /** Deals one card, to the first of the piles that takes its suit; its rank is the base rank. */
  readonly base?: boolean;
}

/** Points. Gains follow the position and costs only take away, so no loop of moves scores. */
export interface Scoring {
  readonly start?: number;
  /** For each card played to a foundation; lost again if it is taken back. */
  readonly home?: number;
  /** For each whole suit that goes home at once. */
  readonly suit?: number;
  /** For each tableau card turned up. */
  readonly turn?: number;
  /** The cost of each move or deal, except a move home. */
  readonly moveCost?: number;
  /** The cost of turning the waste over. */
  readonly passCost?: number;
}

/** A game of patience as plain JSON. */
export interface Rules {
  /** Where an editor finds `rules.schema.json`. */
  readonly $schema?: string;
  /** The version of this format. */
  readonly formatVersion: 1;
  readonly id: string;
  readonly name: string;
  /** Default: one deck of `C S H D`, ace to king. A suit may be repeated. */
  readonly pack?: {
    readonly decks?: number;
    readonly suits?: readonly Suit[];
    /** Each suit runs from the ace to this rank. */
    readonly topRank?: Rank;
  };
  readonly deal: readonly DealStep[];
  /** `t0…` */
  readonly tableau: PileGroup;
  /** `f0…` */
  readonly foundations: PileGroup;
  /** `r0…`: each holds any one card. */
  readonly cells?: PileGroup;
  /** `r…`, numbered after the cells: they give cards and take none. */
  readonly reserves?: PileGroup;
  readonly stock?: StockRules;
  readonly waste?: PileRules;
  /** Two free cards go to `f0` if their ranks match, or add up to `total`, as may one alone. */
  readonly pairs?: { readonly total: number | 'same-rank' };
  /** What wins: every card on the foundations (the default), or an empty tableau. */
  readonly win?: 'all-home' | 'empty-tableau';
  readonly scoring?: Scoring;
}

/** Changes to rules. Objects are merged, lists are replaced, and `null` removes a field. */
export type RulesPatch<T = Rules> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { readonly [K in keyof T]?: RulesPatch<T[K]> | (undefined extends T[K] ? null : never) }
    : T;
