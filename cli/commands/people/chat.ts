import type { Game, InputOf } from '../../../shared/api/client/index.ts';
import type { ChatLine } from '../../../shared/api/routes/social.ts';
import { parseWholeNumber } from '../../arguments/flags.ts';
import {
  gameArgument,
  gameOption,
  pickGame,
  UNFINISHED,
  type GameFlags,
} from '../../arguments/pick-game.ts';
import { examples, type Context, type DefineCommand } from '../../command.ts';
import { nameOf } from '../../games/seats.ts';
import { safeData } from '../../terminal/safe-text.ts';

const ANY_GAME = { ...UNFINISHED, what: 'games', orLastEnded: true };

export const chat: DefineCommand = (program, act) => {
  program
    .command('chat')
    .description("read a game's chat")
    .addArgument(gameArgument())
    .option('--after <number>', 'only the lines after this one', parseWholeNumber)
    .addHelpText('after', examples({ 'chat k3x9': 'answer with `lawns say` or `lawns honk`' }))
    .action(act(readChat));
  program
    .command('say')
    .description("say something in a game's chat")
    .argument('<text...>', 'what to say')
    .addOption(gameOption())
    .addHelpText('after', examples({ 'say -g k3x9 Mind my lawn': 'in the game k3x9…' }))
    .action(
      act((context, words: string[], { game }: GameFlags) =>
        say(context, game, { text: words.join(' ') }),
      ),
    );
  program
    .command('honk')
    .description("honk in a game's chat")
    .addArgument(gameArgument())
    .addHelpText('after', examples({ honk: 'when words fail' }))
    .action(act((context, name: string | undefined) => say(context, name, { honk: true })));
};

async function readChat(context: Context, name: string | undefined, flags: { after?: number }) {
  const { client, game } = await pickGame(context, { game: name }, ANY_GAME);
  const lines: ChatLine[] = [];
  for (let more = true; more;) {
    const query = { after: lines.at(-1)?.number ?? flags.after };
    const page = await client.request('GET /games/{id}/chat', { params: { id: game.id }, query });
    lines.push(...page.lines);
    ({ more } = page);
    const last = page.lines.at(-1);
    if (last && last.number > page.read) await client.markChatRead(game.id, last.number);
  }
  context.out.print(
    { lines },
    () => lines.map((line) => inWords(line, game)).join('\n') || 'Nothing has been said.',
  );
}

async function say(
  context: Context,
  name: string | undefined,
  body: InputOf<'POST /games/{id}/chat'>,
) {
  const { client, game } = await pickGame(context, { game: name }, ANY_GAME);
  const line = await client.request('POST /games/{id}/chat', { params: { id: game.id }, body });
  context.out.print(line, (line) => inWords(line, game));
}

function inWords({ seat, type, text }: ChatLine, game: Game): string {
  const speaker = safeData(nameOf(game, seat));
  return type === 'honk' ? `${speaker} honked.` : `${speaker}: ${text}`;
}
