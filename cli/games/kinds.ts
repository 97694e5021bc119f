import type { Game, GameSummary } from '../../shared/api/game.ts';
import type { Kind } from '../../shared/games/kinds.ts';
import type { CommandGroups } from '../command.ts';
import { evolutionView } from './evolution/index.ts';
import { lawnsView } from './lawns/index.ts';
import { mechsView } from './mechs/index.ts';
import { plainView } from './plain.ts';
import { shapesView } from './shapes/index.ts';
import { snakesView } from './snakes/index.ts';
import type { TerminalView } from './terminal-view.ts';

const views: { [K in Kind]: TerminalView<K> } = {
  lawns: lawnsView,
  shapes: shapesView,
  snakes: snakesView,
  evolution: evolutionView,
  mechs: mechsView,
};

export const terminalViews: [string, TerminalView][] = Object.entries(views);

/** A kind with no view, such as one from a newer server, can still be played from its data. */
export const terminalViewOf = ({ kind }: { kind: string }): TerminalView =>
  terminalViews.find(([name]) => name === kind)?.[1] ?? plainView;

/** Null under the usual rules, and for an ended game in a list, which comes without its options. */
export const houseRulesOf = (game: { kind: string; options?: unknown }) =>
  (game.options ? terminalViewOf(game).houseRules?.(game.options as Game['options']) : null) ??
  null;

/** "lawns", or "lawns (quick, race)". */
export function kindAndRules(game: Pick<GameSummary, 'kind'>): string {
  const rules = houseRulesOf(game);
  return rules ? `${game.kind} (${rules.name})` : game.kind;
}

export async function loadCommandsOfKinds(): Promise<CommandGroups> {
  const groups: CommandGroups = {};
  for (const view of Object.values(views)) Object.assign(groups, await view.loadCommands?.());
  return groups;
}
