import { spawn, type IOType } from 'node:child_process';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import { messageOf } from '../../cli/errors.ts';
import { isYes } from '../../cli/terminal/input.ts';
import { Stop } from '../host-error.ts';

/** The person at the terminal, and the tools of their machine. */
export interface Host {
  say(text: string): void;
  confirm(question: string): Promise<boolean>;
  /** Runs the CDK CLI, and tells whether it succeeded. */
  cdk(args: string[], region: string): Promise<boolean>;
}

export async function insist(host: Host, question: string) {
  if (!(await host.confirm(question))) throw new Stop('Stopped. Nothing was changed.');
}

export function terminalHost(args = process.argv.slice(2)): Host {
  const { yes } = readFlags(args);
  return { say: console.log, confirm: async (question) => yes || ask(question), cdk: runCdk };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({ args, options: { yes: { type: 'boolean', short: 'y' } } }).values;
  } catch (error) {
    throw new Stop(
      `${messageOf(error)}\nThe only flag is --yes. AWS_PROFILE and AWS_REGION choose the account and the Region, and infra/config.ts holds the settings.`,
    );
  }
}

async function ask(question: string) {
  if (!process.stdin.isTTY) {
    throw new Stop(`${question}\nThere is no terminal to answer in. To agree, add \`-- --yes\`.`);
  }
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D reject the question.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => 'no');
  terminal.close();
  return isYes(answer);
}

export function runCdk(args: string[], region: string, stdio: IOType = 'inherit') {
  const program = createRequire(import.meta.url).resolve('aws-cdk/bin/cdk');
  const child = spawn(process.execPath, [program, ...args, '--no-notices'], {
    stdio,
    // The Region that was shown is the Region that is used, however the CDK would have chosen.
    env: { ...process.env, AWS_REGION: region, CDK_DISABLE_CLI_TELEMETRY: 'true' },
  });
  return new Promise<boolean>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve(code === 0));
  });
}
