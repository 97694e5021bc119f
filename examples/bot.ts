// One bot, first against the computer with no server, and then on a server.
//   npm run build && LAWNS_URL=http://127.0.0.1:3000 LAWNS_TOKEN=… npx tsx examples/bot.ts
// It answers challenges and plays until it is stopped. With --once, it plays what is waiting.
import { createClient } from 'game-of-lawns/client';
import { lawns, loadBot, playMatch, playOnServer, type Bot } from 'game-of-lawns/rules';

const goose: Bot<'lawns'> = {
  move({ seat, view }, random) {
    if (view.phase === 'placing') return { type: 'place', lawns: lawns.randomLayout(random) };
    const yard = view.yards[1 - seat];
    if (!yard) throw new Error('The opponent has no yard.');
    const unknown = lawns.cellsMarked(yard, lawns.MARK.unknown);
    const [cell = unknown[random.below(unknown.length)] ?? ''] = lawns.finishingShots(yard);
    return { type: 'fire', cell };
  },
};

const { winners } = await playMatch('lawns', [goose, await loadBot('lawns', 'easy')], { seed: 1 });
console.log(`Offline, it ${winners.includes(0) ? 'beat' : 'lost to'} the computer.`);

const url = process.env.LAWNS_URL || 'http://127.0.0.1:3000';
await playOnServer('lawns', goose, {
  client: createClient({ url, token: process.env.LAWNS_TOKEN }),
  accept: true,
  minSecondsPerTurn: 60 * 60,
  once: process.argv.includes('--once'),
});
