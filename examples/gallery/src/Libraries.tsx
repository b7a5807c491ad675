import { useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { examplePage, packagePage, REFERENCE } from './reference-links';
import { texts } from './texts';

const COMMANDS = [
  'parlour patience solve freecell 617',
  'parlour enigma scramble',
  'parlour save verify game.json',
  'parlour --help',
];

/** The way on for programmers: the packages, their reference and the command line. */
export function Libraries(): ReactNode {
  const t = useTexts(texts).libraries;
  return (
    <section className="libraries paper" aria-labelledby="libraries-title">
      <div>
        <h2 id="libraries-title">{t.title}</h2>
        <p>{t.about}</p>
        <dl>
          {Object.entries(t.packages).map(([name, about]) => (
            <div key={name}>
              <dt>
                <a href={packagePage(name)} hrefLang="en">
                  <code>@parlour/{name}</code>
                </a>
              </dt>
              <dd>{about}</dd>
            </div>
          ))}
        </dl>
        <a className="button" data-variant="primary" href={REFERENCE} hrefLang="en">
          {t.reference}
        </a>
      </div>
      <div>
        <h2>{t.commandTitle}</h2>
        <p>{t.command}</p>
        <pre>
          {COMMANDS.map((command) => (
            <code key={command}>{command}</code>
          ))}
        </pre>
        <a href={examplePage('cli')} hrefLang="en">
          <code>examples/cli</code>
        </a>
      </div>
    </section>
  );
}
