import { defineTexts } from 'example-shell';

export const texts = defineTexts(
  {
    tagline: 'Pull up a chair.',
    about:
      'Games to play right here, each a thin layer over headless TypeScript libraries that you can use for your own.',
    games: 'Games',
    play: 'Play',
    packages: 'Built with',
    source: 'Source',
    reference: 'Reference',
    libraries: {
      title: 'Build your own',
      about:
        'Five libraries hold the rules, the solvers and the saves. They draw nothing, so they fit any framework, a worker or a server.',
      packages: {
        'undo-log': 'Undo, redo, replays, saves and seeded chance',
        cards: 'Cards, patience rules and a solver',
        'grid-pathfinding': 'Paths, ranges, flow fields, sight and map files',
        'clue-deduction': 'Exact deduction, the board game and its bots',
        'enigma-discs': 'The disc puzzle, its levels and a solver',
      },
      reference: 'Read the reference',
      commandTitle: 'In the terminal',
      command:
        'The parlour command deals and solves patience games, finds paths on maps, reads Clue logs, solves Enigma and checks saves.',
    },
    offlineReady: 'The games now work offline too.',
    footer:
      'Your games are saved in this browser and sent nowhere. Free software under the MIT licence.',
  },
  {
    tagline: 'Nimm Platz.',
    about:
      'Spiele zum Sofortspielen. Hinter jedem stecken TypeScript-Bibliotheken ohne Oberfläche, mit denen du auch eigene bauen kannst.',
    games: 'Spiele',
    play: 'Spielen',
    packages: 'Gebaut mit',
    source: 'Quelltext',
    reference: 'Referenz',
    libraries: {
      title: 'Selbst bauen',
      about:
        'Fünf Bibliotheken enthalten die Regeln, die Löser und die Spielstände. Sie zeichnen nichts und passen darum in jedes Framework, einen Worker oder einen Server.',
      packages: {
        'undo-log': 'Rückgängig, Wiederholungen, Spielstände und wiederholbarer Zufall',
        cards: 'Karten, Patience-Regeln und ein Löser',
        'grid-pathfinding': 'Wege, Reichweiten, Flussfelder, Sicht und Kartendateien',
        'clue-deduction': 'Exakte Schlüsse, das Brettspiel und seine Bots',
        'enigma-discs': 'Das Drehpuzzle, seine Stufen und ein Löser',
      },
      reference: 'Zur Referenz (englisch)',
      commandTitle: 'Im Terminal',
      command:
        'Der Befehl parlour legt und löst Patiencen, findet Wege auf Karten, liest Clue-Protokolle, löst Enigma und prüft Spielstände.',
    },
    offlineReady: 'Die Spiele funktionieren jetzt auch offline.',
    footer: 'Deine Spielstände bleiben in diesem Browser. Freie Software unter der MIT-Lizenz.',
  },
);
