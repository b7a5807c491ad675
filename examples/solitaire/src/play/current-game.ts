import { createAutosave, currentTexts, explain, playSound } from 'example-shell';
import { type Deal, loadPatience, type PatienceMove, play, startGame } from '../game';
import { problems } from '../text/problems';
import { describeGame, texts } from '../text/texts';
import { parseLink, randomDeal } from './deals';
import { countStart, countWin, emptyTally } from './statistics';
import { notesSchema, settingsStore, statisticsStore } from './stores';

/** The game that the player last chose, with another deal. */
export function usualDeal(deal: number = randomDeal()): Deal {
  const { game, relaxed } = settingsStore.get();
  return { game, deal, relaxed };
}

export const autosave = createAutosave({
  key: 'solitaire',
  start: () => startGame(usualDeal()),
  load: loadPatience,
  fromLink: (params) => {
    const deal = parseLink(params);
    return deal && startGame(deal);
  },
  describe: (session) => describeGame(session, currentTexts(texts)),
  notes: { schema: notesSchema, initial: { counted: 'no' } },
  problems,
});

if (autosave.get().origin === 'new') autosave.setNotes({ counted: 'no', standIn: true });

/** Deals a new game. One that is under way stays among the saved games. */
export function newGame(deal: Deal): void {
  const { session } = autosave.get();
  settingsStore.patch({ game: deal.game, relaxed: deal.relaxed });
  autosave.replace(startGame(deal), { keep: session.length > 0 && !session.outcome });
  playSound('slide');
}

/** Counts each game once and each win once, however often it is undone and played again. */
function keepStatistics(): void {
  const { session, notes } = autosave.get();
  const counted = session.outcome?.status === 'won' ? 'won' : 'started';
  if (notes.counted === 'won' || notes.counted === counted) return;
  const { id } = session.game.rules;
  const { score, moves } = session.state;
  statisticsStore.update((all) => {
    let tally = Object.hasOwn(all, id) ? all[id]! : emptyTally;
    if (notes.counted === 'no') tally = countStart(tally);
    if (counted === 'won') tally = countWin(tally, { score, moves, ms: autosave.clock.elapsed() });
    return { ...all, [id]: tally };
  });
  autosave.setNotes({ counted });
}

/** Plays the player's move. Returns the reason, in their language, if it is refused. */
export function makeMove(move: PatienceMove): string | undefined {
  const { session } = autosave.get();
  const scoreBefore = session.state.score;
  const result = play(session, move, settingsStore.get().autoHome);
  if (!result.ok) return explain(result, problems);
  keepStatistics();
  if (session.state.score > scoreBefore) playSound('success');
  else playSound(move.type === 'deal' ? 'slide' : 'place');
  return undefined;
}
