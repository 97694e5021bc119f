import type { Receiver } from '../../../shared/api/routes/notices.ts';
import { api } from '../../app/api.ts';
import { Task } from '../../app/task.svelte.ts';
import { getsPush } from './push.ts';

/** Where the player's notices go. */
export class Receivers {
  all = $state.raw<Receiver[]>();
  pushesHere = $state(false);
  readonly loading = new Task();

  constructor() {
    void this.load();
  }

  load = () => this.loading.run(() => this.after());

  /** Makes a change, and shows the list as the server then has it. */
  async after(change?: () => Promise<unknown>) {
    await change?.();
    const { receivers } = await api.request('GET /me/receivers', {});
    this.pushesHere = await getsPush(receivers);
    this.all = receivers;
  }
}
