import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'A race to 100 by luck alone, with your house rules and your own board.',
  Art,
  sharedDevice: true,
  Options,
} satisfies KindSetUp<'snakes'>;
