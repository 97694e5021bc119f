import { percent } from '../../../shared/messages/english.ts';
import { explain } from '../../app/explain-error.ts';
import type { KindPage, TableModel } from '../../games/types.ts';
import { downloadRecord } from '../../screens/review/download.ts';
import { hintOn, showHint } from './hint.svelte.ts';

/** Asks for a hint and says it, or puts away the one that is on show. */
export async function toggleHint(table: TableModel, kind: KindPage) {
  const { game, transport } = table;
  if (game.you === null || !transport) return;
  // The server's hint would give away how the events that are playing out end.
  if (table.pending.length > 0 || table.busy) return table.say('Ask again after this move.');
  if (hintOn(table)) {
    showHint(table, game.version, undefined);
    return table.say('');
  }
  try {
    const hint = await transport.hint(game.you);
    if (table.game.version !== game.version) return;
    const name = hint.move && kind.nameMove?.(hint.move, game);
    const chance = `On what you know, your chance to win is about ${percent(hint.chances[game.you] ?? 0)}.`;
    showHint(table, game.version, hint);
    table.say(`${name ? `Try ${name}.` : 'Nothing to suggest now.'} ${chance}`);
  } catch (error) {
    table.say(`No hint. ${explain(error).advice}`);
  }
}

export async function saveGame(table: TableModel) {
  if (table.busy) return table.say('Save again after this move.');
  const isSaved = await table.write(async (transport, options) => {
    downloadRecord(await transport.save(), transport.id);
    return transport.read(options);
  });
  if (isSaved) table.say('Saved. To carry on from the file, open it from the home page.');
}
