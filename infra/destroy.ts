import { destroy } from './commands/destroy.ts';
import { terminalHost } from './commands/host.ts';
import { loadSettings } from './settings.ts';
import { runCommand } from './host-error.ts';

await runCommand(async () => destroy(await loadSettings(), terminalHost()));
