// The shape of the rules, field by field. `rules.schema.json` is generated from it. What depends on
// several fields, such as whether a pile id names a pile, is checked when the rules are compiled.
import * as v from 'valibot';
import { nearestWord } from '#internal';
import { allSuits, KING } from '../../deck/card';
import { isRecord } from './extend';
import { MAX_PACK, MAX_PILES } from './fields';

type Schema = v.GenericSchema;

const MAX_POINTS = 1_000_000;
const MAX_NAME = 80;

/** Each schema's message is what its field must be. */
function whole(min: number, max = MAX_PACK): Schema {
  const expected = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(min, expected),
    v.maxValue(max, expected),
  );
}

function slot(): Schema {
  const expected = `a number from 0 to ${MAX_PILES}`;
  return v.pipe(v.number(expected), v.minValue(0, expected), v.maxValue(MAX_PILES, expected));
}

function choice(...words: string[]): Schema {
  return v.picklist(words, `one of ${words.join(', ')}`);
}

function flag(): Schema {
  return v.boolean('true or false');
}

function list(item: Schema): Schema {
  return v.array(item, 'a list');
}

function name(): Schema {
  const expected = `text of 1 to ${MAX_NAME} characters`;
  return v.pipe(v.string(expected), v.regex(/\S/, expected), v.maxLength(MAX_NAME, expected));
}

function pileIds(): Schema {
  return v.string('pile ids, as in "t0-t6"');
}

/** Valibot takes a list for an object, so that is ruled out first. */
function notList(schema: Schema, expected = 'an object'): Schema {
  return v.pipe(v.custom<unknown>(isRecord, expected), schema);
}

/** An object with no other fields. For a stranger, the message is the field probably meant. */
function fields(entries: v.ObjectEntries): Schema {
  const known: v.ObjectEntries = Object.assign(Object.create(null), entries);
  const guess = ({ input }: v.StrictObjectIssue): string =>
    nearestWord(String(input), Object.keys(entries)) ?? '';
  const expected = 'count' in entries ? 'an object such as { "count": 3 }' : undefined;
  return notList(v.strictObject(known, guess), expected);
}

function must(schema: Schema, about: string): Schema {
  return v.pipe(schema, v.description(about));
}

function may(schema: Schema, about: string): Schema {
  return v.optional(must(schema, about));
}

function sequence(): Schema {
  const relation = choice('any', 'same', 'different', 'same-colour', 'alternate-colour');
  return fields({
    rank: must(choice('up', 'down', 'either', 'any'), 'How the upper card’s rank follows.'),
    suit: may(relation, 'How the two suits relate. Default: any.'),
    wrap: may(flag(), 'Whether king and ace are neighbours.'),
  });
}

function place(): v.ObjectEntries {
  return { x: may(slot(), 'Slots from the left.'), y: may(slot(), 'Slots from the top.') };
}

function pileRules(): v.ObjectEntries {
  const build = v.union([choice('none'), sequence()], '"none", or an object with a rank');
  const space = v.union(
    [choice('any', 'none', 'base'), whole(1, KING)],
    `any, none, base, or a rank from 1 to ${KING}`,
  );
  const ids = list(v.string('a pile id, such as "t0"'));
  return {
    build: may(build, 'What may be put on its top card.'),
    lift: may(choice('none', 'top', 'run', 'top-or-all', 'any'), 'What may be picked up.'),
    run: may(sequence(), 'What counts as a run to lift, if that differs from build.'),
    supermove: may(flag(), 'Whether a sequence moves at once if it could move in parts.'),
    takes: may(choice('card', 'group', 'suit'), 'What it takes at once.'),
    space: may(space, 'What may start it when it is empty.'),
    refill: may(ids, 'Piles that fill it as soon as it is empty.'),
    capacity: may(whole(1), 'The most cards that a player may pile on it.'),
    suit: may(choice(...allSuits), 'The one suit that it takes.'),
    coveredBy: may(ids, 'Piles that must be empty before it is free.'),
    ...place(),
    fan: may(choice('none', 'down', 'right'), 'The direction in which its cards spread.'),
    shown: may(whole(1), 'Only this many top cards fan out.'),
  };
}

function group(fewest: number): Schema {
  const singles = notList(v.record(v.string(), v.optional(fields(pileRules()))));
  return fields({
    count: must(whole(fewest, MAX_PILES), 'How many piles.'),
    ...pileRules(),
    perRow: may(whole(1, MAX_PILES), 'Starts a new row after this many piles.'),
    rowHeight: may(slot(), 'Slots from one row to the next. Default: 1.'),
    suits: may(list(choice(...allSuits)), 'Gives the piles one suit each, in this order.'),
    piles: may(singles, 'What differs for single piles, by id.'),
  });
}

function pack(): Schema {
  return fields({
    decks: may(whole(1), 'How many decks. Default: 1.'),
    suits: may(list(choice(...allSuits)), 'The suits of one deck. A suit may be repeated.'),
    topRank: may(whole(1, KING), 'Each suit runs from the ace to this rank. Default: 13.'),
  });
}

function dealStep(): Schema {
  return fields({
    to: must(pileIds(), 'Pile ids and ranges, in the order dealt: "t6-t1 waste".'),
    rows: may(whole(1), 'Cards for each pile. Default: 1.'),
    face: may(choice('up', 'down'), 'Default: up.'),
    card: may(v.string('a card, such as "AS"'), 'Takes this card out of the pack.'),
    base: may(flag(), 'Deals one card, whose rank becomes the base rank.'),
  });
}

function stock(): Schema {
  const passes = v.union([choice('unlimited'), whole(1)], 'a whole number, or "unlimited"');
  return fields({
    to: must(pileIds(), 'The piles that it deals to.'),
    draw: may(whole(1), 'Cards for each of those piles. Default: 1.'),
    passes: may(passes, 'Passes through the stock. Default: 1.'),
    ontoEmpty: may(flag(), 'Whether it deals while a column is empty. Default: true.'),
    showTop: may(flag(), 'Whether its top card lies face up.'),
    ...place(),
  });
}

function scoring(): Schema {
  const points = (about: string): Schema => may(whole(0, MAX_POINTS), about);
  return fields({
    start: may(whole(-MAX_POINTS, MAX_POINTS), 'The score before the first move.'),
    home: points('For each card played to a foundation.'),
    suit: points('For each whole suit that goes home at once.'),
    turn: points('For each tableau card turned up.'),
    moveCost: points('The cost of each move or deal, except a move home.'),
    passCost: points('The cost of turning the waste over.'),
  });
}

function buildSchema(): Schema {
  const total = v.union([choice('same-rank'), whole(2, 2 * KING)], 'a number, or "same-rank"');
  return fields({
    $schema: may(v.string('text'), 'Where an editor finds this schema.'),
    formatVersion: must(v.literal(1, '1'), 'The version of this format.'),
    id: must(name(), 'The game’s name for programs.'),
    name: must(name(), 'The game’s name for players.'),
    pack: may(pack(), 'The cards. Default: one deck of 52.'),
    deal: must(list(dealStep()), 'The opening deal. What it leaves over is the stock.'),
    tableau: must(group(1), 'The piles t0, t1, …'),
    foundations: must(group(1), 'The piles f0, f1, …'),
    cells: may(group(0), 'The piles r0, r1, …, which hold any one card.'),
    reserves: may(group(0), 'Piles that give cards and take none, numbered after the cells.'),
    stock: may(stock(), 'What a click on the stock does.'),
    waste: may(fields(pileRules()), 'The waste; {} for the usual one.'),
    pairs: may(
      fields({ total: must(total, 'What the ranks of a pair add up to.') }),
      'Free cards leave the table in pairs.',
    ),
    win: may(choice('all-home', 'empty-tableau'), 'What wins. Default: all-home.'),
    scoring: may(scoring(), 'Points. Each defaults to 0.'),
  });
}

let schema: Schema | undefined;

/** Built on first use, so that importing the package costs nothing. */
export function rulesSchema(): Schema {
  schema ??= buildSchema();
  return schema;
}
