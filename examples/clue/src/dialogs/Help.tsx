import { useTexts } from 'example-shell';
import { Fragment, type ReactNode } from 'react';
import { helpTexts } from '../text/help';

export function Help({ topic = 'game' }: { topic?: 'game' | 'assistant' }): ReactNode {
  const t = useTexts(helpTexts);
  return (
    <>
      {Object.values(t[topic]).map(({ heading, text }) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </Fragment>
      ))}
      <small>{t.trademark}</small>
    </>
  );
}
