import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'A memory game: figures appear one by one, and you pick the newest.',
  Art,
  sharedDevice: false,
  Options,
} satisfies KindSetUp<'shapes'>;
