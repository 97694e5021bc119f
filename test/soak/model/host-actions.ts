// What a host does, and what their lists and each player's must then hold.
import { deepStrictEqual, ok } from 'node:assert';
import { newContext, realServices } from '../../../functions/context.ts';
import { addHost } from '../../../functions/host/role.ts';
import { exportAll } from '../../../shared/api/client/export.ts';
import type { Client } from '../../../shared/api/client/index.ts';
import type { HostAct } from '../../../shared/api/routes/reports.ts';
import { pick } from '../../../shared/engine/core/random.ts';
import type { ExpectedGame, Player } from './expected-game.ts';
import type { Model } from './model.ts';
import { eraseName, giveUpGames, noteDeletion, signUp } from './player-actions.ts';

type Action = (player: Player) => Promise<unknown>;

/** A host who plays in no game. */
export class ModelHost {
  private readonly acts: { player: Player; type: HostAct['type'] }[] = [];
  private readonly reports: { reporter: Player; player: Player; text: string }[] = [];

  private constructor(
    private readonly model: Model,
    private readonly client: Client,
  ) {}

  static async of(model: Model) {
    const { server } = model;
    const { player, token } = await server.client().createPlayer({ name: 'Host' });
    const services = { ...realServices(server.database, {}), now: () => model.now };
    await addHost(newContext(services), player.id);
    return new ModelHost(model, server.client(token));
  }

  readonly actions: Record<string, Action> = {
    'report a name': async (player) => {
      const others = this.model.players.filter((other) => other !== player);
      const reporter = pick(others, this.model.random);
      await reporter.client.request('POST /players/{id}/reports', { params: { id: player.id } });
      this.noteReport(reporter, player, player.name);
    },

    'report a chat line': async (reporter) => {
      for (const game of this.model.games) {
        const index = game.chat.findIndex(
          ({ player, text }) => text && player !== reporter && game.hears(reporter, player),
        );
        const line = game.chat[index];
        if (!line) continue;
        const request = { params: { id: game.id }, body: { number: index + 1 } };
        await reporter.client.request('POST /games/{id}/chat/reports', request);
        this.noteReport(reporter, line.player, line.text);
      }
    },

    'suspend, and restore': async (player) => {
      const { model, client } = this;
      const params = { playerId: player.id };
      await client.request('PUT /host/players/{playerId}/suspension', { params, body: {} });
      await model.expect('play when suspended', player.client.createGame(), 'suspended');
      for (const game of giveUpGames(model, player, 'removed')) {
        game.awaitsWorker = true;
        // One notice tells them of the suspension, and none of each game that it ends.
        model.notices.update(game, model.now, player);
      }
      await model.work();
      await client.request('DELETE /host/players/{playerId}/suspension', { params });
      this.acts.push({ player, type: 'suspend' }, { player, type: 'restore' });
    },

    rename: async (player) => {
      const name = this.model.newText('Goose');
      const params = { playerId: player.id };
      await this.client.request('PATCH /host/players/{playerId}', { params, body: { name } });
      eraseName(this.model, player);
      player.name = name;
      this.acts.push({ player, type: 'rename' });
    },

    'make a sign-in link': async (player) => {
      const params = { playerId: player.id };
      const made = await this.client.request('POST /host/players/{playerId}/sign-in-link', {
        params,
      });
      const signIn = () =>
        this.model.server.client().request('POST /sign-in', { body: { link: made.url } });
      deepStrictEqual((await signIn()).player.id, player.id);
      await this.model.expect('use a link twice', signIn(), 'bad-sign-in');
      this.acts.push({ player, type: 'sign-in-link' });
    },

    'remove, and another signs up': async (player) => {
      const params = { playerId: player.id };
      await this.client.request('DELETE /host/players/{playerId}', { params });
      this.acts.push({ player, type: 'remove' });
      await noteDeletion(this.model, player);
      await signUp(this.model);
    },
  };

  async voidGame(game: ExpectedGame) {
    const { model, client } = this;
    // So that no notice of its first ending is still on its way.
    await model.work();
    model.begin(`host, void: ${game.status} ${game.id}`);
    const params = { gameId: game.id };
    await client.request('POST /host/games/{gameId}/void', { params, body: {} });
    if (!game.isOver) game.end('cancelled', 'voided');
    game.voided = true;
    await model.look(game);
  }

  private noteReport(reporter: Player, player: Player, text: string) {
    if (this.reports.some((old) => old.reporter === reporter && old.text === text)) return;
    this.reports.push({ reporter, player, text });
  }

  /** To be called when the worker has nothing left to do. The lists must fit a page. */
  async check() {
    const { model, client } = this;
    const { players } = await client.request('GET /host/players', { query: { q: 'Goose' } });
    const namesOf = (named: { name: string }[]) => named.map(({ name }) => name).sort();
    deepStrictEqual(namesOf(players), namesOf(model.players), "The host's list is wrong.");

    const { reports } = await client.request('GET /host/reports', {});
    const open = this.reports.filter(({ player }) => !player.deleted);
    const textsOf = (list: { text: string }[]) => list.map(({ text }) => text).sort();
    deepStrictEqual(textsOf(reports), textsOf(open), 'The open reports are wrong.');

    const { acts } = await client.request('GET /host/log', {});
    const typesOf = (list: { type: string }[]) => list.map(({ type }) => type).sort();
    deepStrictEqual(typesOf(acts.filter(({ host }) => host)), typesOf(this.acts));
    for (const player of model.players) {
      const { account } = await exportAll(player.client);
      const own = this.acts.filter((act) => act.player === player);
      deepStrictEqual(
        typesOf(account?.hostActs ?? []),
        typesOf(own),
        `${player.name}'s export is wrong.`,
      );
    }
    for (const { player, type } of this.acts) {
      const isTold = model.server.inbox.accountNotices.some(
        (notice) => notice.type === `host.${type}` && notice.data.playerId === player.id,
      );
      ok(isTold, `${player.name} was not told of "${type}".`);
    }
  }
}
