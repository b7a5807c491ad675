import type { ProblemTexts } from 'example-shell';
import { englishLimit, germanLimit, germanLogProblems } from './log-problems';

/** Codes that are left out here keep the package's own English, which names the exact cause. */
export const problems: ProblemTexts = {
  en: { 'other-board': 'This game is not played on the classic board.' },
  de: {
    'other-board': 'Dieses Spiel läuft nicht auf dem klassischen Spielplan.',
    ...germanLogProblems,
    'wrong-phase': 'Das geht gerade nicht.',
    unreachable: 'So weit reicht der Wurf nicht.',
  },
};

/** For a log as text. In English the package's own message names the line and the cause. */
export const logProblems: ProblemTexts = {
  en: { 'too-large': englishLimit },
  de: { ...germanLogProblems, 'too-large': germanLimit },
};
