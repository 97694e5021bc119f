import { MINUTE } from '../../shared/engine/clocks/time.ts';

export function download(text: string, fileName: string, type = 'application/json') {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Safari reads the file only after the player has agreed to download it.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
