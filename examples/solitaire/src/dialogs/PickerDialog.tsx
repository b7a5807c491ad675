import { Button, Dialog, FileButton, IconButton, notify, useStore, useTexts } from 'example-shell';
import { type ReactElement, useState } from 'react';
import { type GameChoice, type Rules, variants } from '../game';
import { FAMILIES, familyOf, GAMES } from '../play/catalogue';
import { forgetOwnGame, keepOwnGame, ownGamesStore, readRuleFile } from '../play/own-games';
import { Thumbnail } from '../rules/Thumbnail';
import { nameGame } from '../text/names';
import { explainTyped } from '../text/problems';
import { texts } from '../text/texts';

interface Props {
  onPick(game: GameChoice['game']): void;
  onPaste(): void;
  onClose(): void;
}

/** Every game, by family, and then the player's own. */
export function PickerDialog({ onPick, onPaste, onClose }: Props): ReactElement {
  const t = useTexts(texts);
  const own = useStore(ownGamesStore);
  const [failure, setFailure] = useState<{ file: string; error: unknown }>();

  async function load(file: File): Promise<void> {
    try {
      const rules = await readRuleFile(file);
      keepOwnGame(rules);
      onPick(rules);
    } catch (error) {
      setFailure({ file: file.name, error });
    }
  }

  function forget(rules: Rules): void {
    forgetOwnGame(rules);
    notify(t.removed(rules.name), { action: { label: t.restore, run: () => keepOwnGame(rules) } });
  }

  const tile = (game: GameChoice['game']): ReactElement => (
    <button type="button" className="game-tile" onClick={() => onPick(game)}>
      <Thumbnail game={game} />
      {nameGame(game, t)}
    </button>
  );
  const actions = (
    <>
      {failure && (
        <p className="load-failure" role="alert">
          <strong>{failure.file}:</strong> {explainTyped(failure.error)}
        </p>
      )}
      <Button onClick={onPaste}>{t.pasteBoard}</Button>
      <FileButton icon={undefined} accept=".json,.jsonc,.json5,.txt" onFile={load}>
        {t.loadRules}
      </FileButton>
    </>
  );

  return (
    <Dialog title={t.allGames} wide className="picker" actions={actions} onClose={onClose}>
      {own.length > 0 && (
        <section>
          <h3>{t.ownGames}</h3>
          <ul>
            {own.map((rules) => (
              <li key={rules.id}>
                {tile(rules)}
                <IconButton
                  icon="trash"
                  label={t.remove(rules.name)}
                  onClick={() => forget(rules)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {FAMILIES.map((family) => (
        <section key={family}>
          <h3>{t.families[family]}</h3>
          <ul>
            {GAMES.filter((id) => familyOf(variants[id]) === family).map((id) => (
              <li key={id}>{tile(id)}</li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
