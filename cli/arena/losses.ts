import { hash } from 'node:crypto';
import { access, constants, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { COMPUTER_NAME, type Game } from '../../shared/engine/core/game.ts';
import { makeRecordFile } from '../../shared/engine/records/record-file.ts';
import { recordOf } from '../../shared/engine/records/record.ts';
import { LIMITS } from '../../shared/limits.ts';
import { fileError } from '../terminal/input.ts';
import type { Entrant } from './entrants.ts';

/** Saves the games that a strategy lost. Among levels alone, it saves those of the first. */
export async function lossesIn(folder: string, entrants: Entrant[]) {
  const strategies = entrants.filter(({ isStrategy }) => isStrategy);
  const watched = strategies.length > 0 ? strategies : entrants.slice(0, 1);
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw fileError(folder, error);
  }

  const files: string[] = [];
  async function saveIfLost(seated: Entrant[], game: Game, round: number) {
    const { winners, left, kind } = game;
    const isDraw = winners.length === 0 && seated.length > 1;
    const hasLost = (seat: number) => !winners.includes(seat) && (!isDraw || left.includes(seat));
    if (!seated.some((entrant, seat) => watched.includes(entrant) && hasLost(seat))) return;

    const record = recordOf(game);
    // The page opens a record as its first person, so the other levels are saved as computers.
    const seats = seated.map((entrant) =>
      watched.includes(entrant)
        ? ({ type: 'person', name: shortened(entrant.name), level: null } as const)
        : ({ type: 'bot', name: COMPUTER_NAME, level: entrant.name } as const),
    );
    const text = makeRecordFile({ ...record, seats });
    // Named by its contents too, so that no run overwrites a different game.
    const file = join(folder, `${kind}-${round + 1}-${hash('sha256', text).slice(0, 8)}.json`);
    await writeFile(file, text).catch((error: unknown) => {
      throw fileError(file, error);
    });
    files.push(file);
  }
  return { files, saveIfLost };
}

/** A record drops a name that is too long. The end of a command says most about it. */
function shortened(command: string): string {
  const letters = [...command];
  if (letters.length <= LIMITS.nameLength) return command;
  return `…${letters.slice(1 - LIMITS.nameLength).join('')}`;
}
