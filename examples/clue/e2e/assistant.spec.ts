import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from 'example-shell/testing';
import { button, cell } from './testing/play';

test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, reducedMotion: 'reduce' });

const LOG = `deck: classic
players: Ann 6, Bob 6, Cy 6
Ann holds Plum, Green, Rope, Knife, Hall, Study
Ann suggests White, Rope, Hall; Bob shows White
Bob suggests Scarlet, Wrench, Lounge; Cy shows
Cy suggests White, Wrench, Kitchen; Ann passes; Bob passes`;

const group = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('group', { name, exact: true });
const reply = (page: Page, player: string, name: string) =>
  page.getByRole('radiogroup', { name: player }).getByRole('radio', { name });

async function pick(page: Page, cards: string) {
  for (const card of cards.split(', '))
    await page.locator('.chips').getByLabel(card, { exact: true }).first().tap();
}

/** A suggestion by whoever is next: its cards, who showed one, and which. */
async function enter(page: Page, cards: string, shower?: string, card?: string) {
  await button(page, 'Enter a turn').tap();
  await pick(page, cards);
  if (shower) await reply(page, shower, 'Showed').tap();
  if (card) await group(page, `The card that ${shower} showed`).getByLabel(card).tap();
  await button(page, 'Save').tap();
}

async function pasteLog(page: Page, text: string) {
  await page.getByLabel('The log as text').fill(text);
  await button(page, 'Save').tap();
}

test('follows a whole game, from the seating to the accusation', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Assistant for a real table' }).tap();
  for (const [seat, name] of ['Ann', 'Bob', 'ann'].entries())
    await page.getByLabel(`Name of player ${seat + 1}`).fill(name);
  await expect(page.getByText('Two players are called ann.')).toBeVisible();
  await page.getByLabel('Name of player 3').fill('Cy');
  await button(page, 'Start').tap();
  await pick(page, 'Plum, Green, Rope, Knife, Hall, Study');
  await button(page, 'Save').tap();
  await expect(cell(page, 'White', 'Envelope')).toHaveAccessibleName(/25%/);

  await page.getByLabel('Room', { exact: true }).selectOption('Library');
  await expect(page.locator('.advice p')).toContainText('in the Library');

  // Bob has White, Scarlet, Wrench, Lounge, Kitchen and Ballroom. The envelope has Peacock,
  // Revolver and Library, and Cy has the rest.
  await enter(page, 'White, Rope, Hall', 'Bob', 'White');
  await enter(page, 'Mustard, Knife, Study', 'Cy');
  await enter(page, 'Plum, Revolver, Library', 'Ann', 'Plum');
  await enter(page, 'Scarlet, Candlestick, Lounge', 'Bob', 'Scarlet');
  await expect(page.locator('.findings li').first()).toHaveText('Peacockcertain');
  await cell(page, 'Mustard', 'Cy').tap();
  await expect(page.getByRole('dialog')).toContainText(
    /Cy showed a card in entry 3\. .* it was “Mustard”/,
  );
  await page.keyboard.press('Escape');
  await enter(page, 'Green, Wrench, Dining Room', 'Cy');
  await enter(page, 'Peacock, Lead Pipe, Kitchen', 'Bob');
  await enter(page, 'Peacock, Revolver, Library');
  await expect(page.locator('.findings h2')).toHaveText('Solved. Accuse!');
  await expect(page.locator('.findings li b')).toHaveText(['Peacock', 'Revolver', 'Library']);

  await button(page, 'Enter a turn').tap();
  await page.getByRole('radio', { name: 'Accusation' }).tap();
  await pick(page, 'Ann, Peacock, Revolver, Library');
  await page.getByRole('switch', { name: 'The accusation was right' }).tap();
  await expectAccessible(page);
  await button(page, 'Save').tap();
  await page.reload();
  await expect(page.locator('.findings h2')).toHaveText('The case is closed');
  await expect(page.locator('.desk-log li')).toHaveCount(9);
});

test('points at entries in conflict, which can be edited, deleted and undone', async ({ page }) => {
  await page.goto('./#assistant');
  await button(page, 'Type or paste a log').tap();
  await pasteLog(page, LOG.replace('Kitchen', 'Kitchin'));
  await expect(page.locator('dialog .field-error')).toContainText(/6.*Kitchin.*Kitchen/);
  await pasteLog(page, LOG);
  const conflict = page.locator('.conflict .entry-number');
  await expect(conflict).toHaveText(['2', '4']);
  await expectAccessible(page);

  await conflict.last().tap();
  await reply(page, 'Bob', 'Showed').tap();
  await button(page, 'Save').tap();
  await expect(conflict).toHaveCount(0);
  await button(page, 'Undo').tap();
  await conflict.first().tap();
  await button(page, 'Delete').tap();
  await expect(cell(page, 'White', 'Bob')).toHaveAccessibleName(/cross/);

  await cell(page, 'Library', 'Cy').tap();
  await button(page, 'Mark with a tick').tap();
  await button(page, 'Table').tap();
  await button(page, 'Change the players').tap();
  await page.getByLabel('Name of player 3').fill('__proto__');
  await button(page, 'Save').tap();
  await expect(cell(page, 'Library', '__proto__')).toHaveAccessibleName(/tick/);
});

test('advises showing the card that the suggester has already seen', async ({ page }) => {
  await page.goto('./#assistant');
  await button(page, 'Type or paste a log').tap();
  const opening = LOG.split('\n').slice(0, 3);
  await pasteLog(
    page,
    [...opening, 'Bob suggests White, Rope, Kitchen; Cy passes; Ann shows Rope'].join('\r\n'),
  );
  await button(page, 'Enter a turn').tap();
  await pick(page, 'Bob, Plum, Rope, Hall');
  await reply(page, 'Ann', 'Showed').tap();
  await expect(page.getByText('“Rope” gives the least away.')).toBeVisible();
});

test('seats ten for Master Detective, where everyone answers', async ({ page }) => {
  await page.goto('./#assistant');
  await page.getByRole('radio', { name: 'Master Detective' }).tap();
  for (let seat = 4; seat <= 10; seat++) await button(page, 'Add a player').tap();
  await page.getByLabel('I am').selectOption({ label: 'Only watching' });
  await button(page, 'Start').tap();
  await button(page, 'Enter a turn').tap();
  await pick(page, 'Peach, Poison, Gazebo');
  for (const seat of [3, 5, 9]) await reply(page, `Player ${seat}`, 'Showed').tap();
  await button(page, 'Save').tap();
  await expect(cell(page, 'Poison', 'Envelope')).toHaveAccessibleName(/cross/);
  await expect(cell(page, 'Poison', 'Player 5')).toHaveAccessibleName(/33%/);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(360);
});
