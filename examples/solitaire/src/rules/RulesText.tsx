import { useLanguage } from 'example-shell';
import { Fragment, type ReactElement } from 'react';
import type { Patience } from '../game';
import { explainRules } from './explain';

export function RulesText({ game }: { game: Patience }): ReactElement {
  return (
    <dl className="rules">
      {explainRules(game, useLanguage()).map(({ heading, text }) => (
        <Fragment key={heading}>
          <dt>{heading}</dt>
          <dd>{text}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
