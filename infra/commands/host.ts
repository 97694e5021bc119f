import { spawn, type IOType } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import type { AwsAccess } from '../../cli/admin/aws-access.ts';
import { messageOf } from '../../cli/errors.ts';
import { isYes } from '../../cli/terminal/input.ts';
import { Stop } from '../host-error.ts';

/** A dangerous step can lose games, lock players out or let strangers in. */
type Stakes = 'ordinary' | 'dangerous';

/** The person at the terminal, and the tools of their machine. */
export interface Host {
  /** Nobody is watching, and the output may go to a public log. */
  isUnattended: boolean;
  say(text: string): void;
  /** Resolves to null if there is nobody to ask. */
  ask: (question: string) => Promise<string | null>;
  confirm(question: string, stakes: Stakes): Promise<boolean>;
  /** Runs the CDK CLI, and tells whether it succeeded. */
  cdk(args: string[], access: AwsAccess): Promise<boolean>;
}

export async function insist(host: Host, question: string, stakes: Stakes = 'ordinary') {
  if (!(await host.confirm(question, stakes))) throw new Stop('Stopped. Nothing was changed.');
}

export function terminalHost(args = process.argv.slice(2)): Host {
  const { yes = false, unattended = false } = readFlags(args);
  if (yes && unattended) throw new Stop('Give --yes or --unattended, not both.');

  async function confirm(question: string, stakes: Stakes) {
    if (unattended && stakes === 'dangerous') {
      throw new Stop(
        '--unattended refuses this, and nothing was changed. If you mean it, run the command yourself without that flag.',
      );
    }
    if (yes || unattended) return true;
    const answer = await ask(`${question} [y/N]`);
    if (answer !== null) return isYes(answer);
    throw new Stop(`${question}\nThere is no terminal to answer in. To agree, add \`-- --yes\`.`);
  }
  return {
    isUnattended: unattended,
    say: console.log,
    ask: unattended ? () => Promise.resolve(null) : ask,
    confirm,
    cdk: runCdk,
  };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({
      args,
      options: { yes: { type: 'boolean', short: 'y' }, unattended: { type: 'boolean' } },
    }).values;
  } catch (error) {
    throw new Stop(
      `${messageOf(error)}\nThe only flags are --yes and --unattended. AWS_PROFILE and AWS_REGION choose the account and the Region, and infra/config.ts holds the settings.`,
    );
  }
}

async function ask(question: string) {
  if (!process.stdin.isTTY) return null;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D reject the question.
  const answer = await terminal.question(`${question} `).catch(() => '');
  terminal.close();
  return answer;
}

export async function runCdk(args: string[], access: AwsAccess, stdio: IOType = 'inherit') {
  const program = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
  const child = spawn(process.execPath, [program, ...args, '--no-notices'], {
    stdio,
    env: { ...process.env, ...(await pinAccess(access)), CDK_DISABLE_CLI_TELEMETRY: 'true' },
  });
  return new Promise<boolean>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve(code === 0));
  });
}

const RENEW_WITHIN_MS = 10 * 60_000;

/** The CDK has its own rules for choosing an account, so it is given ours and no other choice. */
async function pinAccess({ region, credentials }: AwsAccess) {
  const { expiration } = await credentials();
  // The CDK cannot renew the keys that it is given.
  const forceRefresh = expiration && expiration.getTime() - Date.now() < RENEW_WITHIN_MS;
  const keys = await credentials({ forceRefresh });
  return {
    AWS_REGION: region,
    AWS_ACCESS_KEY_ID: keys.accessKeyId,
    AWS_SECRET_ACCESS_KEY: keys.secretAccessKey,
    AWS_SESSION_TOKEN: keys.sessionToken,
    AMAZON_SESSION_TOKEN: undefined,
    AWS_CREDENTIAL_EXPIRATION: undefined,
    AWS_PROFILE: undefined,
    AWS_DEFAULT_PROFILE: undefined,
  };
}
