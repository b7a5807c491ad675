import { type Details, toProblem } from '../problem';
import { currentTexts, defineTexts, type Texts } from './texts';

/** What to say for each code of a refusal or an error. */
export type ProblemTexts = Texts<Readonly<Record<string, string | ((details: Details) => string)>>>;

const sharedProblems: ProblemTexts = defineTexts(
  {
    'save-truncated': 'The data is cut short: its end is missing.',
    'save-corrupted': 'The data is damaged.',
    'save-foreign': 'This is not a save of this game.',
    'save-newer': 'It was saved by a newer version of this game.',
    'save-outdated': 'It was saved by an older version of this game, whose rules have changed.',
    'save-illegal-move': ({ move }: Details) => `Move ${move} of the saved game breaks the rules.`,
    'save-invalid-options': 'It is set up in a way that this game does not allow.',
    'save-untrusted': 'It starts from a position that cannot be checked.',
    'wrong-encoding': 'Its text encoding is not understood. Save it as UTF-8.',
    'too-large': 'It is too large to open.',
    'not-text': 'It is not a text file, or not one in UTF-8.',
    'file-unreadable': 'The file could not be read. It may have been moved.',
    'invalid-move': 'That is not a move in this game.',
    'game-over': 'The game is over.',
    'out-of-turn': 'It is not your turn.',
    'worker-failed': 'The background work failed. Please try again.',
  },
  {
    'save-truncated': 'Die Daten sind unvollständig: Das Ende fehlt.',
    'save-corrupted': 'Die Daten sind beschädigt.',
    'save-foreign': 'Das ist kein Spielstand dieses Spiels.',
    'save-newer': 'Der Spielstand stammt aus einer neueren Version dieses Spiels.',
    'save-outdated': 'Der Spielstand stammt aus einer älteren Version mit anderen Regeln.',
    'save-illegal-move': ({ move }) => `Zug ${move} des Spielstands verstößt gegen die Regeln.`,
    'save-invalid-options': 'Der Spielstand hat Einstellungen, die dieses Spiel nicht erlaubt.',
    'save-untrusted': 'Der Spielstand beginnt mit einer Stellung, die sich nicht prüfen lässt.',
    'wrong-encoding': 'Die Textkodierung ist unbekannt. Speichere die Datei als UTF-8.',
    'too-large': 'Die Daten sind zu groß zum Öffnen.',
    'not-text': 'Das ist keine Textdatei, oder keine in UTF-8.',
    'file-unreadable': 'Die Datei ließ sich nicht lesen. Vielleicht wurde sie verschoben.',
    'invalid-move': 'Diesen Zug gibt es in diesem Spiel nicht.',
    'game-over': 'Das Spiel ist vorbei.',
    'out-of-turn': 'Du bist nicht am Zug.',
    'worker-failed': 'Die Berechnung ist fehlgeschlagen. Bitte versuche es noch einmal.',
  },
);

/** A refusal or a thrown error in the player's language. An unknown code gives its own message. */
export function explain(problem: unknown, codes?: ProblemTexts): string {
  const { code, message, details } = toProblem(problem);
  const text = [codes ?? sharedProblems, sharedProblems]
    .map((texts) => currentTexts(texts))
    .find((dictionary) => Object.hasOwn(dictionary, code))?.[code];
  return typeof text === 'function' ? text(details) : (text ?? message);
}
