import { useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { Picture, type PictureName } from '../art/Picture';
import { help } from '../text/help';

function Legend({ entries }: { entries: Partial<Record<PictureName, string>> }): ReactNode {
  return (
    <ul className="legend">
      {Object.entries(entries).map(([picture, text]) => (
        <li key={picture}>
          <Picture of={picture as PictureName} />
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Help(): ReactNode {
  const t = useTexts(help);
  return (
    <>
      <Legend entries={t.basics} />
      <h3>{t.controlsTitle}</h3>
      <dl className="controls">
        {Object.values(t.controls).map(({ what, how }) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
      <h3>{t.squidsTitle}</h3>
      <p>{t.squids}</p>
      <Legend entries={t.tactics} />
      <h3>{t.editorTitle}</h3>
      <p>{t.editor}</p>
    </>
  );
}
