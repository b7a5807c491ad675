// Checked by `tsc`, which fails if one of these mistakes is let through.
import { defineTexts } from './texts';

const english = {
  deal: 'Deal',
  piles: { stock: 'Stock' },
  left: (count: number) => `${count} left`,
};
const german = {
  deal: 'Geben',
  piles: { stock: 'Talon' },
  left: (count: number) => `noch ${count}`,
};

defineTexts(english, german);
// @ts-expect-error A text is missing.
defineTexts(english, { piles: german.piles, left: german.left });
// @ts-expect-error A nested text is missing.
defineTexts(english, { ...german, piles: {} });
// @ts-expect-error A function has become a plain text.
defineTexts(english, { ...german, left: 'übrig' });
// @ts-expect-error The English lacks a text.
defineTexts(english, { ...german, more: 'mehr' });
