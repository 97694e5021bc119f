import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import { api } from '../../../app/api.ts';
import type { Write } from '../../contract.ts';

/** Moves, and goes straight to the seat that is awaited next: there is nobody to hand over to. */
export const moveInSandbox =
  (move: EvolutionMove): Write =>
  async (id, options) => {
    const reply = await api.move(id, move, options);
    const [seat] = reply.game.waitingFor;
    return seat === undefined || seat === reply.game.you ? reply : api.getGame(id, { seat });
  };
