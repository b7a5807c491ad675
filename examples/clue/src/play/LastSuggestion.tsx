import { useTexts } from 'example-shell';
import type { ReactNode } from 'react';
import { Card } from '../art/Card';
import { ICONS } from '../art/icons';
import type { ClueView } from '../game';
import { useNames } from '../text/names';
import { story } from '../text/story';
import { texts } from '../text/texts';

/** The latest suggestion or accusation and its answers. It stays up until the next is made. */
export function LastSuggestion({ view }: { view: ClueView }): ReactNode {
  const t = useTexts(texts);
  const words = useTexts(story);
  const names = useNames();
  const index = view.evidence.events.findLastIndex(
    ({ type }) => type === 'suggestion' || type === 'accusation',
  );
  const event = view.evidence.events[index];
  if (event?.type !== 'suggestion' && event?.type !== 'accusation') {
    return <p className="latest latest-empty">{t.noSuggestion}</p>;
  }
  const shown = event.type === 'suggestion' ? event.refuted[0] : undefined;
  const who = names.card(event.player);
  const mine = event.player === view.player;
  return (
    <section key={index} className="latest" aria-label={t.latest}>
      <ul className="card-row">
        {event.cards.map((card) => (
          <li key={card} data-shown={shown?.card === card || undefined}>
            <Card card={card} />
          </li>
        ))}
      </ul>
      <h2>
        {event.type === 'accusation' ? t.accuses(who) : mine ? t.youSuggest : t.suggests(who)}
      </h2>
      <div>
        {event.type === 'accusation' && <p>{event.correct ? t.guilty : t.wrong}</p>}
        {event.type === 'suggestion' && event.passed.length > 0 && (
          <p>
            {ICONS.no}
            {words.pass(names.list(event.passed.map(names.card)), event.passed.length)}
          </p>
        )}
        {shown && (
          <p className="refuted">
            {ICONS.yes}
            {words.shows(names.card(shown.player), shown.card && names.quoted(shown.card))}
          </p>
        )}
      </div>
    </section>
  );
}
