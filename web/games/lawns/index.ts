import type { KindPage } from '../contract.ts';
import Board from './Board.svelte';
import { ending, headline, nameMove, narrate, recap } from './words.ts';

export default {
  Board,
  hasSecrets: true,
  narrate,
  headline,
  recap,
  ending,
  nameMove,
  isHintless: ({ view }) => view.phase === 'placing',
} satisfies KindPage<'lawns'>;
