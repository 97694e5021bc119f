import { MINUTE } from '../../shared/engine/clocks/time.ts';

export function downloadJson(json: string, fileName: string) {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Safari reads it only after the player has answered its question.
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}
