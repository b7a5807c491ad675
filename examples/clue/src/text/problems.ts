import type { Details, ProblemTexts } from 'example-shell';

const line = ({ line }: Details, word: string): string =>
  line === undefined ? '' : `${word} ${line}: `;

/** Codes that are left out here keep the package's own English, which names the exact cause. */
export const problems: ProblemTexts = {
  en: { 'other-board': 'This game is not played on the classic board.' },
  de: {
    'other-board': 'Dieses Spiel läuft nicht auf dem klassischen Spielplan.',
    'unknown-name': (details: Details) =>
      `${line(details, 'Zeile')}„${details.name}“ ist unbekannt.${details.nearest ? ` Meinst du „${details.nearest}“?` : ''}`,
    'invalid-log': (details: Details) =>
      `${line(details, 'Zeile')}Das lässt sich nicht lesen. Vergleiche es mit dem Beispiel.`,
    'invalid-evidence': (details: Details) =>
      `${line(details, 'Zeile')}Das passt nicht zum Spiel. Prüfe Namen, Karten und die Größe der Hände.`,
    'unsupported-version': 'Das Protokoll stammt aus einer neueren Version.',
    'wrong-encoding': 'Der Text hat eine unbekannte Zeichenkodierung.',
    'wrong-phase': 'Das geht gerade nicht.',
    unreachable: 'So weit reicht der Wurf nicht.',
  },
};
