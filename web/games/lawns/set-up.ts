import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import { whyNot } from './set-up/house-rules.ts';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'home.blurbs.lawns',
  Art,
  sharedDevice: true,
  Options,
  whyNot,
} satisfies KindSetUp<'lawns'>;
