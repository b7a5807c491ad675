import { useStore } from 'example-shell';
import { pictureStore, settingsStore } from '../play/stores';
import { type Board, pointOf } from '../rules';
import lighthouse from './lighthouse.svg';

/** The address of the picture on the tiles, if they carry one. */
export function usePicture(): string | undefined {
  const { face } = useStore(settingsStore);
  const own = useStore(pictureStore);
  if (face === 'numbers') return undefined;
  return face === 'own' && own ? own : lighthouse;
}

/** A numbered tile, or its part of the picture in the board's `--picture`. */
export function Tile({ board, tile }: { board: Board; tile: number }) {
  const { face, numbersOnPicture } = useStore(settingsStore);
  if (face === 'numbers') {
    return <span className={board.cells[tile - 1] === tile ? 'tile home' : 'tile'}>{tile}</span>;
  }
  const { x, y } = pointOf(board, tile - 1);
  const step = 100 / (board.size - 1);
  return (
    <span className="tile pictured" style={{ backgroundPosition: `${x * step}% ${y * step}%` }}>
      {numbersOnPicture && <small>{tile}</small>}
    </span>
  );
}
