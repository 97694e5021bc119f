import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'Sea Battle for two geese: hide your lawns, and eat theirs.',
  Art,
  sharedDevice: true,
  Options,
} satisfies KindSetUp<'lawns'>;
