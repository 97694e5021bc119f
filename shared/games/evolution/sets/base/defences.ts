import { message } from '../../../../messages/message.ts';
import { feed } from '../../decide/food.ts';
import { eventsOfLoss, lossesOf, whyNotGiveUp } from '../../decide/losses.ts';
import type { Defence } from '../trait-rule.ts';

const LOWEST_ESCAPE = 4;

export const running: Defence = {
  choices: () => [{}],
  fault: () => message('evolution.traits.running.fault'),
  offer: message('evolution.traits.running.offer'),
  onRoll(play, { target }, die) {
    if (die >= LOWEST_ESCAPE) play.emit({ type: 'escaped', animal: target.id });
  },
};

export const mimicry: Defence = {
  choices: ({ table, target, whyNotInstead }) =>
    table.animals
      .filter((other) => other.seat === target.seat && other !== target && !whyNotInstead(other))
      .map(({ id }) => ({ target: id })),
  fault({ table, target, whyNotInstead }, choice) {
    const other = table.animals.find(({ id }) => id === choice.target);
    const obstacle = other?.seat === target.seat && whyNotInstead(other);
    return obstacle
      ? message('evolution.traits.mimicry.outOfReach', { animal: other.id })
      : message('evolution.traits.mimicry.fault');
  },
  perform(play, _threat, { target }) {
    if (target !== undefined) play.emit({ type: 'redirected', target });
  },
};

export const tailLoss: Defence = {
  choices: ({ table, target }) => lossesOf(table, target),
  fault: (_threat, { drop }) => whyNotGiveUp(drop) ?? message('evolution.traits.tail-loss.fault'),
  perform(play, { attacker, target }, { drop, partner }) {
    if (!drop) return;
    for (const event of eventsOfLoss(target, { drop, partner })) play.emit(event);
    play.emit({ type: 'escaped', animal: target.id });
    feed(play, attacker, 1, 'tail-loss');
  },
};
