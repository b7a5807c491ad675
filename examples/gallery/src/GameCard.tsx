import { Icon, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import type { Entry } from './entry';
import { examplePage, packagePage } from './reference-links';
import { texts } from './texts';

export function GameCard({ folder, entry }: { folder: string; entry: Entry }): ReactNode {
  const t = useTexts(texts);
  const { name, kind, about } = useTexts(entry.texts);
  return (
    <li className="game paper">
      <img src={entry.picture} alt="" width={640} height={400} />
      <div className="game-words">
        <p className="game-kind">{kind}</p>
        <h2>{name}</h2>
        <p className="game-about">{about}</p>
        <a className="game-link" href={`${folder}/`} aria-label={`${t.play}: ${name}`}>
          <Icon name="play" />
          {t.play}
        </a>
        <dl>
          <dt>{t.packages}</dt>
          <dd>
            {entry.packages.map((used) => (
              <a key={used} href={packagePage(used)} hrefLang="en">
                <code>@parlour/{used}</code>
              </a>
            ))}
          </dd>
          <dt>{t.source}</dt>
          <dd>
            <a href={examplePage(folder)} hrefLang="en">
              <code>examples/{folder}</code>
            </a>
          </dd>
        </dl>
      </div>
    </li>
  );
}
