import { t } from '../language/t.ts';

/** One for each seat. */
export const PLUMAGES = [
  { name: 'white', colour: '#fffdf6' },
  { name: 'grey', colour: '#b9c0c4' },
  { name: 'brown', colour: '#c9a27a' },
  { name: 'blue', colour: '#9cc3ea' },
  { name: 'pink', colour: '#f5b5c2' },
  { name: 'golden', colour: '#f7dc78' },
] as const;

const nameAt = (seat: number) => PLUMAGES[seat]?.name ?? 'white';

export const plumageName = (seat: number) => t(`shell.plumages.${nameAt(seat)}`);

export const gooseName = (seat: number) => t(`shell.geese.${nameAt(seat)}`);
