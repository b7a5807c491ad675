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
    footer: 'Deine Spielstände bleiben in diesem Browser. Freie Software unter der MIT-Lizenz.',
  },
);
