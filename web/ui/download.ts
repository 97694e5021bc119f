import { MINUTE } from '../../shared/engine/clocks/time.ts';

export function downloadJson(json: string, fileName: string) {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Safari reads the file only after the player has agreed to download it.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
