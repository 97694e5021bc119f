import type { KindPage } from '../types.ts';
import Board from './Board.svelte';
import { ending, narrate, recap } from './words.ts';

export default {
  Board,
  hasSecrets: true,
  narrate,
  recap,
  ending,
} satisfies KindPage<'mechs'>;
