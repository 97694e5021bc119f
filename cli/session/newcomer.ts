import type { Command } from 'commander';
import type { Context } from '../command.ts';
import { ask } from '../terminal/input.ts';
import { keepSignIn } from './credentials.ts';
import { notSignedIn, sessionAt, type Session } from './session.ts';

export interface NewcomerFlags {
  name?: string;
  code?: string;
}

interface Newcomer extends NewcomerFlags {
  invite?: string;
  /** Said before the question for their name. */
  greeting: string;
}

export const withNewcomerFlags = (command: Command) =>
  command
    .option('--name <name>', 'your name, if you are new to the server')
    .option('--code <code>', 'the sign-up code, if a friends-only server wants one');

/** Makes a player of someone who has followed an invitation, and keeps their sign-in. */
export async function becomePlayer(context: Context, { url, client }: Session, newcomer: Newcomer) {
  const { invite, code, greeting } = newcomer;
  const name = newcomer.name ?? (await ask(context.terminal, `${greeting}What is your name?`));
  if (!name) throw notSignedIn(url, 'Add --name NAME to join as a new player.');
  const { player, token } = await client.createPlayer({ name, invite, code });
  await keepSignIn(context, { url, player, token });
  if (!context.out.json) context.out.note(`Welcome, ${player.name}. You are signed in at ${url}.`);
  return sessionAt(url, token);
}
