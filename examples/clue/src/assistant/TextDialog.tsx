import { Button, copyText, Dialog, explain, TextField, useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { formatLog, parseLog } from '../game';
import { assistantTexts } from '../text/assistant';
import { logProblems } from '../text/problems';
import { makeEdit } from './current-table';
import { type RealTable, tableOf } from './table-log';

const EXAMPLE = `players: Ann, Bob, Cy
Ann holds Plum, Green, Rope, Knife, Hall, Study
Bob suggests White, Wrench, Hall; Cy passes; Ann shows Hall
Cy suggests White, Wrench, Lounge; Ann passes; Bob shows
Ann suggests Mrs Peacock, Rope, Library; nobody shows`;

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
      if (makeEdit({ type: 'seat', table: tableOf(parseLog(text), table) })) onClose();
    } catch (problem) {
      setError(explain(problem, logProblems));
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
