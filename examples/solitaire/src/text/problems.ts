import { defineTexts } from 'example-shell';
import { MAX_DEAL } from '../game';

/** Refusals and errors in a player's words, by code. */
export const problems = defineTexts(
  {
    'game-over': 'This game is over.',
    'face-down': 'That card is still face down.',
    'not-a-run': 'Only a run in one suit moves together.',
    'cannot-lift': 'Those cards stay where they are.',
    'cannot-build': 'No card can be put there.',
    'wrong-rank': 'A card goes on one that is one rank higher.',
    'incomplete-suit': 'Only a whole suit, from king to ace, goes home.',
    'pile-full': 'That place is taken.',
    'empty-column': 'Fill every empty column before you deal.',
    'stock-empty': 'There are no cards left to deal.',
    'unknown-game': 'The link names a game that Redback does not have.',
    'invalid-deal': `A deal is a whole number from 1 to ${MAX_DEAL.toLocaleString('en')}.`,
  },
  {
    'game-over': 'Dieses Spiel ist zu Ende.',
    'face-down': 'Diese Karte ist noch verdeckt.',
    'not-a-run': 'Nur eine Folge in einer Farbe zieht gemeinsam.',
    'cannot-lift': 'Diese Karten bleiben liegen.',
    'cannot-build': 'Dort lässt sich keine Karte ablegen.',
    'wrong-rank': 'Eine Karte passt nur auf die nächsthöhere.',
    'incomplete-suit': 'Nur eine ganze Farbe, vom König bis zum Ass, wird abgelegt.',
    'pile-full': 'Dieser Platz ist besetzt.',
    'empty-column': 'Fülle vor dem Geben alle leeren Spalten.',
    'stock-empty': 'Der Talon ist leer.',
    'unknown-game': 'Der Link nennt ein Spiel, das Redback nicht kennt.',
    'invalid-deal': `Eine Spielnummer ist eine ganze Zahl von 1 bis ${MAX_DEAL.toLocaleString('de')}.`,
  },
);
