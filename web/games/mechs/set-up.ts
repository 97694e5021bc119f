import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'A duel of walking machines. Strike high, mid or low, and plan your defence in secret.',
  Art,
  sharedDevice: true,
  Options,
} satisfies KindSetUp<'mechs'>;
