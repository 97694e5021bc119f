import { basename, join } from 'node:path';
import { messageOf } from '../../errors.ts';
import { errorCode, StartError } from '../start-error.ts';
import { newestBackup } from './backups.ts';
import { findWholeManifest } from './check.ts';
import { pathsIn } from './files.ts';

const ANOTHER_FOLDER = 'choose another with --data or LAWNS_DATA';

export class HeldFolder extends StartError {
  constructor(folder: string) {
    super(
      `The data folder ${folder} is held by another server: stop that one, or ${ANOTHER_FOLDER}.`,
    );
  }
}

/** Gives the cause, and the command that brings the games back. */
export async function damagedFolder(folder: string, damage: string): Promise<StartError> {
  const backup = await newestBackup(folder);
  const file = backup ? quoted(backup.file) : 'FILE';
  const command = `${programName()} admin restore ${file} --data ${quoted(folder)} --replace --yes`;
  const lines = [
    `The data folder ${folder} is damaged: ${damage} Its files were left as they are.`,
    ...(await adviceOnCurrent(folder)),
    backup
      ? `The folder's newest whole backup is from ${backup.createdAt}. To set the table aside and go back to that:`
      : 'The folder holds no whole backup. To set the table aside and restore one that you keep elsewhere:',
    `  ${command}`,
    'You can also put back a copy of the whole folder, or begin afresh in another with --data.',
  ];
  return new StartError(lines.join('\n'), { damage, backup: backup?.file ?? null });
}

/** CURRENT holds only the manifest's name, so writing it again loses no move. */
async function adviceOnCurrent(folder: string): Promise<string[]> {
  const manifest = await findWholeManifest(folder);
  if (!manifest) return [];
  const current = quoted(join(pathsIn(folder).table, 'CURRENT'));
  return [
    'The rest of the table is whole. This writes that one file again, and loses nothing:',
    // Not `echo`, whose line end on Windows LevelDB would refuse.
    `  node -e "fs.writeFileSync(process.argv[1], '${manifest}\\n')" ${current}`,
  ];
}

/** Puts a failure of the disk or of LevelDB in a sentence. Undefined for any other error. */
export function diskFailure(folder: string, error: unknown): StartError | undefined {
  if (!(error instanceof Error) || error instanceof StartError) return undefined;
  const cause = error.cause instanceof Error ? error.cause : error;
  // dynalite has only these words for a database that it could not open.
  const isLevels = errorCode(error)?.startsWith('LEVEL_') || error.message === 'Database is closed';
  if (!isLevels && !('path' in error) && !isDiskFull(cause)) return undefined;
  return new StartError(
    isDiskFull(cause)
      ? `The disk has no room left for the data folder ${folder}. What was saved is safe: free some space, and start again.`
      : `The data folder ${folder} cannot be used (${messageOf(cause)}). Put that right and start again, or ${ANOTHER_FOLDER}.`,
  );
}

/** Goes by the message, since LevelDB passes on no error code. */
const isDiskFull = ({ message }: Error) =>
  /no space left|not enough space|quota exceeded|file too large/i.test(message);

/**
 * dynalite throws a failed read or write where no caller can catch it. The process has to end there
 * and then, because LevelDB would add later writes behind a broken record and lose them. Returns a
 * function that stops watching.
 */
export function exitOnDiskFailure(folder: string, report: (failure: StartError) => void) {
  const onError = (error: unknown) => {
    const failure = diskFailure(folder, error);
    if (failure) report(failure);
    else console.error(error);
    process.exit(1);
  };
  process.on('uncaughtException', onError);
  return () => void process.off('uncaughtException', onError);
}

/** `lawns` is not on the PATH in a checkout, nor after npx. */
function programName(): string {
  if (import.meta.url.endsWith('.ts')) return 'npm run -s lawns --';
  const script = process.argv[1] ?? '';
  return basename(script) === 'lawns' && !process.env.npm_command
    ? 'lawns'
    : `node ${quoted(script)}`;
}

function quoted(path: string): string {
  if (process.platform === 'win32') return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`;
}
