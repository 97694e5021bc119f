import type { KindPage } from '../types.ts';
import Board from './Board.svelte';
import { ending, headline, nameMove, narrate, recap } from './words.ts';

export default {
  Board,
  hasSecrets: ({ view }) => !view.sandbox,
  allowsHints: ({ view }) => view.sandbox,
  narrate,
  headline,
  recap,
  ending,
  nameMove,
} satisfies KindPage<'evolution'>;
