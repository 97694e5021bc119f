import type { BodyOf } from '../../shared/api/routes/index.ts';
import type { Actor, Context } from '../context.ts';
import {
  changeReceiver,
  presentReceiver,
  receiverOf,
  removeReceiver,
  saveReceiver,
} from '../notify/receivers.ts';
import { sendTest } from '../notify/send-test.ts';
import { lastNumber } from '../store/league-news.ts';
import { leagueSlot, loadLeague } from '../store/leagues.ts';
import { loadReceivers, receiversSlot } from '../store/receivers.ts';
import { update } from '../store/update.ts';
import { noSuchLeague } from './access.ts';
import { requireOrganiser } from './change.ts';

// A league's chat is a receiver that its organiser keeps for it. So its secret address is erased
// with their account, and adds nothing to the cost of reading the league.

/** The organiser's chat for this league, if it has one. */
async function chatOf({ table }: Context, playerId: string, leagueId: string) {
  const stored = await loadLeague(table, leagueId);
  if (!stored) throw noSuchLeague();
  requireOrganiser(stored.league, playerId);
  return (await loadReceivers(table, playerId, leagueId)).at(0);
}

async function idOfChat(context: Context, { player }: Actor, leagueId: string) {
  const chat = await chatOf(context, player.id, leagueId);
  return (chat ?? receiverOf([], undefined)).id;
}

/** A chat gets all of its league's posts, so it has no choice of notices. */
const withoutChoice = <T extends { notices: unknown }>({ notices, ...chat }: T) => chat;

export async function readTeamChat(context: Context, playerId: string, leagueId: string) {
  const chat = await chatOf(context, playerId, leagueId);
  return { receiver: chat ? withoutChoice(presentReceiver(chat)) : null };
}

export async function setTeamChat(
  context: Context,
  actor: Actor,
  leagueId: string,
  request: BodyOf<'PUT /leagues/{id}/receiver'>,
) {
  await chatOf(context, actor.player.id, leagueId);
  const { readTarget } = await import('../notify/target.ts');
  const target = readTarget(request, context.settings);
  // First, so that no chat is ever saved which the league would not post to.
  await beginPosting(context, leagueId);
  return withoutChoice(await saveReceiver(context, { ...actor, leagueId }, target));
}

export async function switchTeamChat(
  context: Context,
  actor: Actor,
  leagueId: string,
  change: { enabled: boolean },
) {
  const id = await idOfChat(context, actor, leagueId);
  return withoutChoice(await changeReceiver(context, { ...actor, leagueId }, id, change));
}

export async function removeTeamChat(context: Context, actor: Actor, leagueId: string) {
  const chat = await chatOf(context, actor.player.id, leagueId);
  if (chat) await removeReceiver(context, { ...actor, leagueId }, chat.id);
}

export async function testTeamChat(context: Context, actor: Actor, leagueId: string) {
  const id = await idOfChat(context, actor, leagueId);
  const outcome = await sendTest(context, { ...actor, leagueId }, id);
  return { ...outcome, receiver: withoutChoice(outcome.receiver) };
}

/** Gives the next season the chat of the last. Harmless to repeat. */
export async function passChatOn(context: Context, playerId: string, from: string, to: string) {
  const receivers = await loadReceivers(context.table, playerId, from);
  if (receivers.length === 0) return;
  await beginPosting(context, to);
  await update(
    context.table,
    receiversSlot(playerId, to),
    (old) => old ?? { receivers, receipts: [] },
  );
}

/** The chats of these leagues, for their organiser's export. */
export async function teamChatsOf({ table }: Context, playerId: string, leagueIds: string[]) {
  const chats = leagueIds.map(async (leagueId) =>
    (await loadReceivers(table, playerId, leagueId)).map((chat) => ({
      leagueId,
      ...withoutChoice(presentReceiver(chat)),
    })),
  );
  return (await Promise.all(chats)).flat();
}

/** A chat hears only of what happens after it was added. */
const beginPosting = ({ table }: Context, id: string) =>
  update(table, leagueSlot(id), (stored) =>
    !stored || stored.told?.chat !== undefined
      ? stored
      : { ...stored, told: { ...stored.told, chat: lastNumber(stored.league) } },
  );
