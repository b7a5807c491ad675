import { shellTexts } from '../language/shell-texts';
import { currentTexts } from '../language/texts';
import { notify } from '../notices/notify';

/** Some browsers fetch a download only after the player has answered a prompt. */
const DOWNLOAD_LIFE_MS = 60_000;

/** Offers a text to the player as a file. */
export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/** Copies a text and says so. Where the clipboard is blocked, it shows the text instead. */
export async function copyText(text: string): Promise<void> {
  const t = currentTexts(shellTexts);
  try {
    await navigator.clipboard.writeText(text);
    notify(t.copied);
  } catch {
    notify(t.copyByHand(text), { sticky: true });
  }
}
