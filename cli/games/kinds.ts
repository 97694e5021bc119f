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

/** A kind with no view, such as one from a newer server, can still be played from its data. */
export const terminalViewOf = ({ kind }: { kind: string }): TerminalView =>
  Object.entries(views).find(([name]) => name === kind)?.[1] ?? plainView;

export async function loadCommandsOfKinds(): Promise<CommandGroups> {
  const groups: CommandGroups = {};
  for (const view of Object.values(views)) Object.assign(groups, await view.loadCommands?.());
  return groups;
}
