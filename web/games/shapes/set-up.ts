import type { KindSetUp } from '../contract.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'A memory game: figures appear one by one, and you pick the newest.',
  Art,
  seats: { min: 1, max: 4 },
  sharedDevice: false,
  Options,
} satisfies KindSetUp<'shapes'>;
