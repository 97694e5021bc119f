import type { EvolutionMove } from '../../../../shared/games/evolution/types.ts';
import type { Write } from '../../../play/transport.ts';

/** Moves, and goes straight to the seat that is awaited next: there is nobody to hand over to. */
export const moveInSandbox =
  (move: EvolutionMove): Write =>
  async (transport, options) => {
    const reply = await transport.move(move, options);
    const [seat] = reply.game.waitingFor;
    return seat === undefined || seat === reply.game.you ? reply : transport.read({ seat });
  };
