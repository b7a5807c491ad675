import { useTexts } from 'example-shell';
import { Fragment, type ReactNode } from 'react';
import { helpTexts } from '../texts/help';

export function Help(): ReactNode {
  const t = useTexts(helpTexts);
  return (
    <>
      {Object.values(t.sections).map(({ title, text }) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </Fragment>
      ))}
      <h3>{t.keyboard}</h3>
      <dl className="keys">
        {Object.values(t.keys).map(({ key, does }) => (
          <Fragment key={key}>
            <dt>{key}</dt>
            <dd>{does}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}
