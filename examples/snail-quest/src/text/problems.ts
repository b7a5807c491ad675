import { type Details, defineTexts, type ProblemTexts } from 'example-shell';
import { MAX_SIDE, MAX_SQUIDS } from '../rules/level';

const at =
  (what: string) =>
  ({ line, column, character = '' }: Details) =>
    `Line ${line}, column ${column}: ${character}${what}`;
const bei =
  (what: string) =>
  ({ line, column, character = '' }: Details) =>
    `Zeile ${line}, Spalte ${column}: ${character}${what}`;

export const problems: ProblemTexts = defineTexts(
  {
    'unknown-character': at(' is not one of 1 . S A B C D o *.'),
    'no-snail': at('there is no snail. Put one here or elsewhere.'),
    'two-snails': at('there is a snail already.'),
    'no-pearl': at('there is no pearl. Put one here or elsewhere.'),
    'unreachable-pearl': at('the snail cannot reach this pearl.'),
    'too-many-squids': at(`a level has at most ${MAX_SQUIDS} squids.`),
    'level-too-large': `A level has at most ${MAX_SIDE} lines of ${MAX_SIDE} characters.`,
    'save-invalid-options': 'The levels in this save cannot be played.',
  },
  {
    'unknown-character': bei(' ist keines der Zeichen 1 . S A B C D o *.'),
    'no-snail': bei('Die Schnecke fehlt. Setze sie hier oder anderswo.'),
    'two-snails': bei('Es gibt schon eine Schnecke.'),
    'no-pearl': bei('Es gibt keine Perle. Setze hier oder anderswo eine.'),
    'unreachable-pearl': bei('Die Schnecke kann diese Perle nicht erreichen.'),
    'too-many-squids': bei(`Ein Level hat höchstens ${MAX_SQUIDS} Kalmare.`),
    'level-too-large': `Ein Level hat höchstens ${MAX_SIDE} Zeilen mit je ${MAX_SIDE} Zeichen.`,
    'save-invalid-options': 'Die Level in diesem Spielstand sind nicht spielbar.',
  },
);
