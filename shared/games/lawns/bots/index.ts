import { at } from '../../../engine/core/lists.ts';
import type { Random } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import type { Level } from '../about.ts';
import { targetOf } from '../odds/target.ts';
import { opponentOf } from '../state.ts';
import type { LawnsTypes } from '../types.ts';
import { cellName } from '../yard/cell.ts';
import { lawnName, type Lawn } from '../yard/lawn.ts';
import { randomLayout } from '../yard/random-layout.ts';
import { packedLayout } from './packing.ts';
import { shooters, type Shooter } from './shooters.ts';

function bot(shoot: Shooter, layOut: (random: Random) => Lawn[]): Bot<LawnsTypes> {
  return {
    move({ seat, view }, random) {
      if (view.phase === 'placing') return { type: 'place', lawns: layOut(random).map(lawnName) };
      const target = targetOf(at(view.yards, opponentOf(seat)));
      return { type: 'fire', cell: cellName(shoot(target, random)) };
    },
  };
}

export const bots: Record<Level, Bot<LawnsTypes>> = {
  easy: bot(shooters.easy, randomLayout),
  medium: bot(shooters.medium, randomLayout),
  hard: bot(shooters.hard, randomLayout),
  expert: bot(shooters.expert, packedLayout),
};
