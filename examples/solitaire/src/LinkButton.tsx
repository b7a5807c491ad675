import { Button, copyText, useTexts } from 'example-shell';
import type { ReactElement } from 'react';
import type { PatienceSession } from './game';
import { dealOf, formatLink } from './play/deals';
import { texts } from './text/texts';

/** Copies a link that opens the session's deal, if it has a number. */
export function LinkButton(props: {
  session: PatienceSession;
  compact?: boolean;
}): ReactElement | null {
  const t = useTexts(texts);
  const deal = dealOf(props.session);
  if (!deal) return null;
  const link = new URL(formatLink(deal), location.href).href;
  return (
    <Button
      compact={props.compact}
      variant={props.compact ? 'quiet' : 'plain'}
      icon="link"
      onClick={() => copyText(link)}
    >
      {t.copyLink}
    </Button>
  );
}
