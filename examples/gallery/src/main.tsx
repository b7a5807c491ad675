import { LanguageChoice, mountApp, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { catalogue } from './catalogue';
import { GameCard } from './GameCard';
import { Libraries } from './Libraries';
import { useOfflineReady } from './offline-ready';
import { REFERENCE } from './reference-links';
import { texts } from './texts';
import './gallery.css';
import './libraries.css';

function Flourish(): ReactNode {
  return (
    <svg className="flourish" viewBox="-130 -12 260 24" aria-hidden="true">
      <path d="M0-11 8 0 0 11-8 0ZM19-4l4 4-4 4-4-4Zm-38 0 4 4-4 4-4-4ZM30-1l100 1L30 1Zm-60 0L-130 0l100 1Z" />
    </svg>
  );
}

function Gallery(): ReactNode {
  const t = useTexts(texts);
  const offlineReady = useOfflineReady();
  return (
    <div className="gallery">
      <header>
        <div className="gallery-bar">
          <a href={REFERENCE} hrefLang="en">
            {t.reference}
          </a>
          <LanguageChoice />
        </div>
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
        <Libraries />
      </main>
      <footer>
        <p role="status">{offlineReady && t.offlineReady}</p>
        {t.footer}
      </footer>
    </div>
  );
}

mountApp(<Gallery />);
