import { execFile } from 'node:child_process';
import { delimiter, join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** As in a user's shell: without the tools and the settings that `npm run` takes from the checkout. */
export const userEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(LAWNS_|npm_config_local_prefix)/.test(name)),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** What the command printed. If it fails, the error holds all of its output. */
export function run(cwd: string, command: string, args: string[], env = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...userEnv, ...env }, timeout: 10 * 60_000 };
    execFile(command, args, options, (error, stdout) => {
      if (error) reject(new Error(`In ${cwd}: ${error.message}\n${stdout}`));
      else resolve(stdout);
    });
  });
}
