import type { Command } from 'commander';
import { DEFAULT_KIND } from '../../shared/games/kinds.ts';
import { rulesOption } from '../arguments/flags.ts';
import { usageError } from '../errors.ts';
import { terminalViews } from './kinds.ts';
import type { RuleFlags } from './terminal-view.ts';

/** `--option`, and the flags that each kind has for its own options. */
export function withRuleFlags(command: Command): Command {
  command.addOption(rulesOption());
  for (const [, view] of terminalViews) view.ruleFlags?.addTo(command);
  return command;
}

/** `--option`, with the kind's own flags on top. */
export function optionsFrom(flags: RuleFlags): RuleFlags['option'] {
  const { kind = DEFAULT_KIND } = flags;
  let options = flags.option;
  for (const [owner, view] of terminalViews) {
    const given = view.ruleFlags?.read(flags) ?? {};
    if (Object.keys(given).length === 0) continue;
    if (owner !== kind)
      throw usageError(`These rules belong to ${owner}. For ${kind}, use --option.`);
    options = { ...options, ...given };
  }
  return options;
}
