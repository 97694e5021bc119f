import type { KindPage } from '../types.ts';
import Board from './Board.svelte';
import {
  ending,
  headline,
  longestRun,
  nameMove,
  narrate,
  narrateInReview,
  recap,
  seenAnywhere,
  whyNotSave,
} from './words.ts';

export default {
  Board,
  hasSecrets: true,
  narrate,
  narrateInReview,
  longestRun,
  seenAnywhere,
  headline,
  recap,
  ending,
  nameMove,
  whyNotSave,
  isHintless: ({ view }) => view.phase === 'placing',
} satisfies KindPage<'lawns'>;
