import { moveInWords } from '../../../shared/games/mechs/words.ts';
import type { KindPage } from '../contract.ts';
import Board from './Board.svelte';
import { ending, narrate, recap } from './words.ts';

export default {
  Board,
  hasSecrets: true,
  narrate,
  recap,
  ending,
  nameMove: (move) => moveInWords(move).replace(/^./, (letter) => letter.toLowerCase()),
} satisfies KindPage<'mechs'>;
