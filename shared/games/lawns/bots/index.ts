import type { Random } from '../../../engine/core/random.ts';
import type { Bot } from '../../../engine/core/rules.ts';
import type { Level } from '../about.ts';
import { moveAt, targetFor } from '../target.ts';
import type { LawnsTypes } from '../types.ts';
import type { Variant } from '../variant.ts';
import { lawnName, type Lawn } from '../yard/lawn.ts';
import { randomLayout } from '../yard/random-layout.ts';
import { expertLayout } from './packing.ts';
import { shooters, type Shooter } from './shooters.ts';

function bot(
  shoot: Shooter,
  layOut: (variant: Variant, random: Random) => Lawn[],
): Bot<LawnsTypes> {
  return {
    move(knowledge, random) {
      const target = targetFor(knowledge);
      if (knowledge.view.phase !== 'placing') return moveAt(target, shoot(target, random));
      return { type: 'place', lawns: layOut(target.variant, random).map(lawnName) };
    },
  };
}

export const bots: Record<Level, Bot<LawnsTypes>> = {
  easy: bot(shooters.easy, randomLayout),
  medium: bot(shooters.medium, randomLayout),
  hard: bot(shooters.hard, randomLayout),
  expert: bot(shooters.expert, expertLayout),
};
