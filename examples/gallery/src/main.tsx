import { LanguageChoice, mountApp, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { catalogue } from './catalogue';
import { GameCard } from './GameCard';
import { texts } from './texts';
import './gallery.css';

function Flourish(): ReactNode {
  return (
    <svg className="flourish" viewBox="-130 -12 260 24" aria-hidden="true">
      <path d="M0-11 8 0 0 11-8 0ZM19-4l4 4-4 4-4-4Zm-38 0 4 4-4 4-4-4ZM30-1l100 1L30 1Zm-60 0L-130 0l100 1Z" />
    </svg>
  );
}

function Gallery(): ReactNode {
  const t = useTexts(texts);
  return (
    <div className="gallery">
      <header>
        <LanguageChoice />
        <h1>Parlour</h1>
        <Flourish />
        <p>
          <em>{t.tagline}</em> {t.about}
        </p>
      </header>
      <main>
        <ul className="games" aria-label={t.games}>
          {catalogue.map((game) => (
            <GameCard key={game.folder} {...game} />
          ))}
        </ul>
      </main>
      <footer>{t.footer}</footer>
    </div>
  );
}

mountApp(<Gallery />);
