import type { KindSetUp } from '../types.ts';
import Art from './set-up/Art.svelte';
import Options from './set-up/Options.svelte';

export default {
  blurb: 'home.blurbs.mechs',
  Art,
  sharedDevice: true,
  Options,
} satisfies KindSetUp<'mechs'>;
