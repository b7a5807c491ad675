import { useLanguage, useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { Picture, type PictureName } from '../art/Picture';
import { levelOf } from '../rules/tick';
import type { QuestState } from '../rules/types';
import { texts } from '../text/texts';

function Figure(props: { label: string; picture?: PictureName; children: ReactNode }): ReactNode {
  return (
    <div title={props.label} data-plain={!props.picture}>
      <dt>
        {props.picture && <Picture of={props.picture} />}
        <span className={props.picture && 'panel-word'}>{props.label}</span>
      </dt>
      <dd>{props.children}</dd>
    </div>
  );
}

/** The score, lives, pearls and starfish. */
export function Panel({ state }: { state: QuestState }): ReactNode {
  const t = useTexts(texts);
  const language = useLanguage();
  const pearls = levelOf(state).pearls.length;
  return (
    <dl className="panel">
      <Figure label={t.level}>{state.stage + 1}</Figure>
      <Figure label={t.score}>{state.score.toLocaleString(language)}</Figure>
      <Figure label={t.lives} picture="snail">
        {state.spareLives}
      </Figure>
      <Figure label={t.pearls} picture="pearl">
        {pearls - state.pearls.length}/{pearls}
      </Figure>
      <Figure label={t.starfish} picture="starfish">
        {state.held}
      </Figure>
    </dl>
  );
}
