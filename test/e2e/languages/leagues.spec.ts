import { serveOnLoopback } from '../../support/loopback.ts';
import { decideGames, joinLeague, startedLeague } from '../support/leagues.ts';
import { test, words } from './support/tour.ts';

const NAMES = ['Barnacle', 'Brent'];

test('a round robin, from the form to its winner', async ({
  greylag: { tour, me },
  guest,
  script,
}) => {
  // The cross-table shows the first letters of each name.
  tour.typed.push('Gr', 'Ba', 'Br');
  const others = await Promise.all(NAMES.map(script));
  await tour.visit('/leagues', 'leagues', 'leagues.list.purpose');
  await tour.press('leagues.form.title');
  await tour.stop('league-form', 'leagues.form.create');
  await tour.field('leagues.form.name').fill('2027');
  await tour.press('leagues.form.create');
  await tour.stop('league-open', 'leagues.invitation.send');
  const inviteUrl = await tour.field('leagues.invitation.link').inputValue();
  await guest.visit(inviteUrl, 'league-invitation', 'leagues.invitation.join');

  const id = await joinLeague(inviteUrl, others);
  await tour.page.reload();
  await tour.press('leagues.entrants.start');
  await tour.stop('league-start', 'leagues.entrants.consequence');
  await tour.press('leagues.entrants.start');
  await tour.stop('league-running', 'leagues.progress.nudge');
  for (const tool of ['time', 'undo', 'remove', 'cancel'] as const) {
    await tour.dialog(`league-${tool}`, `leagues.tools.${tool}.action`);
  }
  await tour.dialog('league-withdraw', 'leagues.withdraw.action');

  await decideGames(id, [me, ...others]);
  await tour.visit('/', 'home-league', 'leagues.status.finished');
  await tour.visit(`/leagues/${id}`, 'league-won', 'leagues.ending.startNext');
});

test('a knockout’s bracket', async ({ greylag: { tour, me }, script }) => {
  const others = await Promise.all(NAMES.map(script));
  const { id } = await startedLeague(me, others, { name: '2027', format: 'knockout' });
  await tour.visit(`/leagues/${id}`, 'league-bracket', 'leagues.bracket.undecided');

  const chat = await serveOnLoopback((_, response) => response.writeHead(404).end());
  await tour.press('receivers.add.title');
  await tour.field('receivers.add.url').fill(chat.url);
  await tour.stop('team-chat-form', 'teamChat.whoReads');
  await tour.press('receivers.add.button');
  await tour.press('receivers.add.done');
  await tour.press('receivers.row.test');
  await tour.stop(
    'team-chat',
    tour.page.getByText(words('receivers.row.testFailed', { reason: '*' })),
  );
  await chat.stop();
});
