import {
  ApiError,
  createClient,
  type Client,
  type InputOf,
  type Player,
} from '../../shared/api/client/index.ts';
import { messageOf } from '../errors.ts';
import { expectThat, type Target } from './check.ts';

/** The players of one test. These requests cannot be aborted, or a player could be left behind. */
export class TestPlayers {
  private readonly present: (Player & { client: Client })[] = [];

  constructor(private readonly target: Target) {}

  async signUp(body: InputOf<'POST /players'>): Promise<Client> {
    const { player, token } = await createClient(this.target).createPlayer(body);
    const client = createClient({ ...this.target, token });
    this.present.push({ ...player, client });
    return client;
  }

  /** Tries every player, and then names those who are left. */
  async removeAll(): Promise<void> {
    const faults: string[] = [];
    for (const { id, client } of this.present.splice(0)) {
      await remove(client).catch((error: unknown) => {
        faults.push(`Player ${id} is left (see \`lawns admin remove\`): ${messageOf(error)}`);
      });
    }
    expectThat(faults.length === 0, faults.join('\n'));
  }
}

async function remove(client: Client): Promise<void> {
  // A retry finds its token gone if the first try worked.
  await isSignedOut(client.request('DELETE /me', {}));
  expectThat(await isSignedOut(client.me()), 'Their token still works.');
}

async function isSignedOut(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return false;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'bad-token') return true;
    throw error;
  }
}
