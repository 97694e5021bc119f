import { access, constants, open, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { makeRecordFile } from '../../shared/engine/records/record-file.ts';
import { pickGame, type Fit } from '../arguments/pick-game.ts';
import type { Context } from '../command.ts';
import { confirm, fileError } from '../terminal/input.ts';
import { safeJson } from '../terminal/safe-text.ts';

const ALONE: Fit = {
  what: 'unfinished game without other people',
  tests: [
    ({ seats, yourSeats }) =>
      seats.every(({ type }, at) => type === 'bot' || yourSeats.includes(at)),
  ],
};

export async function saveGame(
  context: Context,
  name: string | undefined,
  { output, yes }: { output?: string; yes?: boolean },
) {
  const { terminal, out } = context;
  const { client, game } = await pickGame(context, { game: name }, ALONE);
  if (terminal.stdin.isTTY && !yes && !game.practice) {
    await confirm(terminal, 'A saved game counts as practice from then on.');
  }
  const save = () => client.request('POST /games/{id}/save', { params: { id: game.id } });
  if (!output || output === '-') return out.print(await save(), safeJson);

  await requireWritable(output);
  await writeFile(output, makeRecordFile(await save())).catch((error: unknown) => {
    throw fileError(output, error);
  });
  out.print({ id: game.id, file: output }, ({ id, file }) => `Saved game ${id} to ${file}.`);
}

/** Asked first, since a game stays practice even if its file could not be written. */
async function requireWritable(path: string) {
  try {
    const existing = await stat(path).catch(() => null);
    if (existing) await (await open(path, 'a')).close();
    else await access(dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError(path, error);
  }
}
