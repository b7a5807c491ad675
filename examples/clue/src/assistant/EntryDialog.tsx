import { Button, Choice, Dialog, IconButton, Toggle, useTexts } from 'example-shell';
import { type ReactNode, useState } from 'react';
import { ENVELOPE } from '../notebook/marks';
import { assistantTexts } from '../text/assistant';
import { useNames } from '../text/names';
import { notebookTexts } from '../text/notebook';
import { Answers } from './Answers';
import { Chips } from './Chips';
import { makeEdit } from './current-table';
import { blankDraft, cardsNeeded, type Draft, eventOf, withCard } from './draft';
import type { Edit, RealTable } from './table-log';

const KINDS = ['suggestion', 'reveal', 'accusation', 'hand'] as const;

interface EntryDialogProps {
  table: RealTable;
  initial: Draft;
  /** The entry that is being changed, if it is not a new one. */
  index?: number;
  onClose(): void;
}

/** Enters a turn, or changes one. */
export function EntryDialog({ table, initial, index, onClose }: EntryDialogProps): ReactNode {
  const t = useTexts(assistantTexts);
  const { envelope } = useTexts(notebookTexts);
  const names = useNames();
  const [draft, setDraft] = useState(initial);
  const { evidence } = table;
  const { type, player, cards, holds } = draft;
  const event = eventOf(draft, evidence);
  const holders = [
    ...evidence.players.map(({ name }) => name),
    ...(type === 'note' ? [ENVELOPE] : []),
  ];

  function finish(edit: Edit): void {
    if (makeEdit(edit)) onClose();
  }

  function save(): void {
    if (event)
      finish(index === undefined ? { type: 'add', event } : { type: 'replace', index, event });
  }

  function changeKind(kind: Draft['type']): void {
    const isTheory = (either: Draft['type']): boolean =>
      either === 'suggestion' || either === 'accusation';
    setDraft({ ...blankDraft(kind, player), cards: isTheory(kind) && isTheory(type) ? cards : [] });
  }

  const actions = (
    <>
      {index !== undefined && (
        <IconButton
          className="delete"
          icon="trash"
          label={t.remove}
          onClick={() => finish({ type: 'remove', index })}
        />
      )}
      {!event && (
        <small className="tally">{t.chosen(cards.length, cardsNeeded(draft, evidence))}</small>
      )}
      <Button variant="primary" disabled={!event} onClick={save}>
        {t.save}
      </Button>
    </>
  );
  const title =
    index !== undefined
      ? t.entry(index + 1)
      : type === 'hand' && player === table.me
        ? t.enterHand
        : t.enter;
  return (
    <Dialog className="entry-dialog" title={title} wide actions={actions} onClose={onClose}>
      {type !== 'note' && (
        <Choice<Draft['type']>
          label={t.kind}
          value={type}
          options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
          onChange={changeKind}
        />
      )}
      <Chips
        legend={t.by[type]}
        options={holders}
        chosen={[player]}
        labelOf={(name) => (name === ENVELOPE ? envelope : name)}
        onPick={(name) => setDraft({ ...blankDraft(type, name), cards, holds })}
      />
      {evidence.categories.map((category) => (
        <Chips
          key={category.name}
          legend={names.question(category.name)}
          options={category.cards}
          chosen={cards}
          labelOf={names.card}
          several={type === 'hand'}
          pictured
          onPick={(card) => setDraft(withCard(draft, card, evidence))}
        />
      ))}
      {type === 'suggestion' && <Answers table={table} draft={draft} onChange={setDraft} />}
      {(type === 'accusation' || type === 'note') && (
        <Toggle
          label={type === 'note' ? t.held : t.correct}
          checked={holds}
          onChange={(on) => setDraft({ ...draft, holds: on })}
        />
      )}
    </Dialog>
  );
}
