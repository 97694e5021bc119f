import { allBests } from '../../../shared/api/client/pages.ts';
import {
  difficultyKey,
  difficultyName,
  type ChosenDifficulty,
} from '../../../shared/games/shapes/difficulty.ts';
import type { ShapesOptions } from '../../../shared/games/shapes/types.ts';
import { api } from '../../app/api.ts';
import { t } from '../../language/t.ts';

export interface Best {
  difficulty: ChosenDifficulty;
  score: number;
  gameId: string;
}

/** The highest first. None if they cannot be had, since everything works without them. */
export async function loadBests(): Promise<Best[]> {
  const bests = await allBests(api).catch(() => []);
  return bests
    .filter(({ kind }) => kind === 'shapes')
    .map(({ options, score, gameId }) => ({ ...(options as ShapesOptions), score, gameId }))
    .sort((a, b) => b.score - a.score);
}

export function difficultyTitle(difficulty: ChosenDifficulty): string {
  const name = difficultyName(difficulty);
  return typeof name === 'string' ? name : t(name);
}

export const bestAt = (difficulty: ChosenDifficulty, bests: Best[]) =>
  bests.find((best) => difficultyKey(best.difficulty) === difficultyKey(difficulty));
