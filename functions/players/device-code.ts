import { CUT_SHORT, isCutShort, parseFragment, secretIn } from '../../shared/api/links.ts';
import { isAhead, MINUTE } from '../../shared/engine/clocks/time.ts';
import { message } from '../../shared/messages/message.ts';
import { problem } from '../problem.ts';
import { hashOf, newId } from '../secrets.ts';
import type { Actor, Context } from '../context.ts';
import { TABLE } from '../store/definition.ts';
import type { StoredPlayer } from '../store/players.ts';
import { countAgainst, type RateLimit } from '../store/rate-limit.ts';
import { load, plainSlot, update } from '../store/update.ts';
import { changePlayer } from './change.ts';
import { signIn, type Device } from './sign-in.ts';

/** 40 bits. With the limit on guesses, that is out of reach within a code's life. */
const CODE_LENGTH = 8;
const CODE_LIFE = 10 * MINUTE;

const GUESSES: RateLimit = {
  name: 'code',
  most: 10,
  windowSeconds: CODE_LIFE / 1000,
  explanation: message('problems.limits.codes'),
};

/** Only finds the player. The code is checked in their own item, in the write that uses it up. */
const pointerTo = (hash: string) =>
  plainSlot<{ playerId: string; until: number }>(
    { pk: `code#${hash}`, sk: 'code' },
    ({ until }) => ({
      [TABLE.ttlAttribute]: Math.ceil(until / 1000),
    }),
  );

/** A short code to type on another device. It replaces the player's last one. */
export async function issueDeviceCode(context: Context, actor: Actor) {
  const code = newId().slice(0, CODE_LENGTH);
  const hash = hashOf(code);
  const until = context.now() + CODE_LIFE;
  await update(
    context.table,
    pointerTo(hash),
    (taken) => taken ?? { playerId: actor.player.id, until },
  );
  const replace = (player: StoredPlayer) =>
    player.codeHash === hash ? player : { ...player, codeHash: hash };
  await changePlayer(context, actor, replace, replace);
  return { code: `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase(), until };
}

export async function signInByCode(context: Context, device: Device, typed: string) {
  await countAgainst(context, GUESSES, device.address);
  if (parseFragment(typed) && isCutShort(typed)) throw problem('bad-sign-in', CUT_SHORT);
  const hash = hashOf(tidyCode(secretIn(typed)));
  const pointer = await load(context.table, pointerTo(hash));
  const unknown = () => problem('bad-sign-in', message('problems.signIn.wrongCode'));
  const now = context.now();
  // A code with more than its full life left was made while the clock was wrong.
  if (!pointer || pointer.until <= now || isAhead(pointer.until - CODE_LIFE, now)) throw unknown();
  return signIn(context, device, pointer.playerId, (player) => {
    if (player?.codeHash !== hash) throw unknown();
    return { ...player, codeHash: undefined };
  });
}

/** Codes have no I, L or O, so those can only be digits that were misread. */
const tidyCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/[il]/g, '1')
    .replace(/o/g, '0');
