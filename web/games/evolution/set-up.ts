import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'A card game for two to four: give your animals traits, and keep them fed.',
  Art,
  sharedDevice: true,
  isSolitary: ({ sandbox }) => sandbox ?? false,
  Options,
} satisfies KindSetUp<'evolution'>;
