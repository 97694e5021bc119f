import type { KindPage } from '../types.ts';
import Board from './Board.svelte';
import { ending, headline, narrate, recap } from './words.ts';

export default {
  Board,
  hasSecrets: false,
  narrate,
  headline,
  recap,
  ending,
} satisfies KindPage<'snakes'>;
