import { currentTexts, notify, readTextFile } from 'example-shell';
import { useEffect, useEffectEvent, useState } from 'react';
import { autosave, openSheet } from '../current-map';
import { worker } from '../search/worker';
import { explainFile } from '../texts/problems';
import { texts } from '../texts/texts';
import type { TextFile } from './from-grid';
import type { TiledImport } from './tiled';

interface Files {
  /** Whether files are being dragged over the page. */
  readonly hovering: boolean;
  /** A Tiled map that waits for the player to say what its tiles mean. */
  readonly tiled?: TiledImport;
  open(files: readonly File[]): Promise<void>;
  closeTiled(): void;
}

/** A folder of tilesets has its pictures in it too, so one file that is no text spoils nothing. */
async function readAll(files: readonly File[]): Promise<TextFile[]> {
  const reads = files.map(async (file) => ({ name: file.name, text: await readTextFile(file) }));
  const settled = await Promise.allSettled(reads);
  const read = settled.flatMap((one) => (one.status === 'fulfilled' ? [one.value] : []));
  for (const one of settled) {
    if (one.status === 'rejected' && (read.length === 0 || one.reason.code !== 'not-text'))
      throw one.reason;
  }
  return read;
}

/** Opens files that are picked, or dropped anywhere on the page. */
export function useFiles(): Files {
  const [hovering, setHovering] = useState(false);
  const [tiled, setTiled] = useState<TiledImport>();

  async function open(files: readonly File[]): Promise<void> {
    if (files.length === 0) return;
    const t = currentTexts(texts);
    try {
      const read = await readAll(files);
      const opened = await worker.run('openFiles', [read, autosave.get().session.state]).result;
      if (opened?.type === 'tiled') setTiled(opened.tiled);
      if (opened?.type === 'save') autosave.importGame(opened.text);
      if (opened?.type !== 'sheet') return;
      openSheet(opened.sheet);
      if (opened.optimum !== undefined) notify(t.files.scenario(opened.optimum));
    } catch (error) {
      const names = files.map(({ name }) => name).join(', ');
      notify(`${t.files.failed(names)} ${explainFile(error)}`, { kind: 'error' });
    }
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover' || (event.type === 'dragleave' && !!event.relatedTarget));
    if (event.type === 'drop') void open([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return { hovering, tiled, open, closeTiled: () => setTiled(undefined) };
}
