import type { KindPage } from '../contract.ts';
import Board from './Board.svelte';
import { ending, narrate, recap } from './words.ts';

export default {
  Board,
  hasSecrets: true,
  narrate,
  recap,
  ending,
} satisfies KindPage<'mechs'>;
