import type { KindPage } from '../types.ts';
import Board from './Board.svelte';
import { ending, headline, narrate } from './words.ts';

export default { Board, hasSecrets: true, narrate, headline, ending } satisfies KindPage<'shapes'>;
