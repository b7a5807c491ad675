import { Button, copyText, Dialog, explain, TextField, useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { formatLog, parseLog } from '../game';
import { assistantTexts } from '../text/assistant';
import { problems } from '../text/problems';
import { makeEdit } from './current-table';
import type { RealTable } from './table-log';

const EXAMPLE = `deck: classic
players: Ann 6, Bob 6, Cy 6
Ann holds Plum, Green, Rope, Knife, Hall, Study
Bob suggests White, Wrench, Hall; Cy passes; Ann shows Hall
Cy suggests White, Wrench, Lounge; Ann passes; Bob shows`;

/** The whole log as text, to copy or to change. This is also the way to a deck of one's own. */
export function TextDialog({
  table,
  onClose,
}: {
  table: RealTable | null;
  onClose(): void;
}): ReactNode {
  const t = useTexts(assistantTexts);
  const [text, setText] = useState(() => (table ? formatLog(table.evidence) : ''));
  const [error, setError] = useState<string>();

  function save(): void {
    try {
      const evidence = parseLog(text);
      const seated = evidence.players.find(({ name }) => name === table?.me)?.name;
      const me = seated ?? evidence.events.find((event) => event.type === 'hand')?.player ?? null;
      if (makeEdit({ type: 'seat', table: { evidence, me } })) onClose();
    } catch (problem) {
      setError(explain(problem, problems));
    }
  }

  const actions = (
    <>
      <Button onClick={() => copyText(text)}>{t.copy}</Button>
      <Button variant="primary" onClick={save}>
        {t.save}
      </Button>
    </>
  );
  return (
    <Dialog title={t.asText} wide actions={actions} onClose={onClose}>
      <TextField
        label={t.logText}
        hint={t.logHint}
        error={error}
        multiline
        autoFocus
        value={text}
        onChange={setText}
      />
      <h3>{t.example}</h3>
      <pre className="log-example">{EXAMPLE}</pre>
    </Dialog>
  );
}
