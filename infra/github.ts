import { connectGitHub } from './commands/github.ts';
import { terminalHost } from './commands/host.ts';
import { runCommand } from './host-error.ts';
import { loadSettings } from './settings.ts';

const args = process.argv.slice(2);
const repository = args.find((arg) => !arg.startsWith('-')) ?? '';
const flags = args.filter((arg) => arg !== repository);

await runCommand(async () => connectGitHub(await loadSettings(), repository, terminalHost(flags)));
