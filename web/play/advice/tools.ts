import { explain } from '../../app/explain-error.ts';
import type { KindPage, TableModel } from '../../games/types.ts';
import { percent } from '../../language/numbers.ts';
import { t } from '../../language/t.ts';
import { downloadRecord } from '../../screens/review/download.ts';
import { hintOn, showHint } from './hint.svelte.ts';

/** Asks for a hint and says it, or puts away the one that is on show. */
export async function toggleHint(table: TableModel, kind: KindPage) {
  const { game, transport } = table;
  if (game.you === null || !transport) return;
  // The server's hint would give away how the events that are playing out end.
  if (table.pending.length > 0 || table.busy) return table.say(t('gameDialogs.hint.later'));
  if (hintOn(table)) {
    showHint(table, game.version, undefined);
    return table.say('');
  }
  try {
    const hint = await transport.hint(game.you);
    if (table.game.version !== game.version) return;
    const move = hint.move && kind.nameMove?.(hint.move, game);
    const chance = percent(hint.chances[game.you] ?? 0);
    showHint(table, game.version, hint);
    table.say(
      move
        ? t('gameDialogs.hint.move', { move, chance })
        : t('gameDialogs.hint.noMove', { chance }),
    );
  } catch (error) {
    table.say(t('gameDialogs.hint.failed', { advice: explain(error).advice }));
  }
}

export async function saveGame(table: TableModel) {
  if (table.busy) return table.say(t('gameDialogs.save.later'));
  const isSaved = await table.write(async (transport, options) => {
    downloadRecord(await transport.save(), transport.id);
    return transport.read(options);
  });
  if (isSaved) table.say(t('gameDialogs.save.done'));
}
