import type { Game } from '../../shared/api/client/index.ts';
import type { KindPage } from '../games/contract.ts';

export const keepsSecrets = ({ hasSecrets }: KindPage, game: Game) =>
  typeof hasSecrets === 'function' ? hasSecrets(game) : hasSecrets;
