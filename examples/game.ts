// A whole game against the computer, with the typed client.
//   npm run build && LAWNS_URL=http://127.0.0.1:3000 npx tsx examples/game.ts
// Set LAWNS_TOKEN to play as yourself. Without it, a new player signs up.
import { createClient, isOver } from 'game-of-lawns/client';
import { lawns } from 'game-of-lawns/rules';

const url = process.env.LAWNS_URL || 'http://127.0.0.1:3000';
const token =
  process.env.LAWNS_TOKEN ||
  (await createClient({ url }).createPlayer({ name: 'TypeScript goose' })).token;
const client = createClient({ url, token });

const { id } = await client.createGame({ opponents: [{ type: 'bot', level: 'easy' }] });
await client.place(id, { random: true });

let game = await client.waitForTurn(id);
while (game.kind === 'lawns' && !isOver(game)) {
  const yard = game.view.yards[1];
  if (!yard) throw new Error('The computer has no yard.');
  const [cell = ''] = [
    ...lawns.finishingShots(yard),
    ...lawns.cellsMarked(yard, lawns.MARK.unknown),
  ];
  const { result } = await client.fire(id, cell);
  console.log(cell, result);
  game = await client.waitForTurn(id);
}
console.log(`You ${game.winners.includes(0) ? 'won' : 'lost'} ${url}/games/${id}`);
