import { MEAN_MISSES } from '../../../shared/games/lawns/bots/mean-misses.ts';
import type { Preset } from '../../../shared/games/lawns/variant.ts';
import { t } from '../../language/t.ts';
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
  tally: {
    title: 'lawnsSetUp.misses.title',
    about: 'lawnsSetUp.misses.about',
    nameOf: (preset) => t(`lawnsHouse.names.${preset as Preset}`),
    ofLevels: MEAN_MISSES,
  },
} satisfies KindSetUp<'lawns'>;
