import type { noticeRoutes, Receiver } from '../../shared/api/routes/notices.ts';
import type { Handlers } from '../http/call.ts';
import { pushKeys } from '../notify/push-keys.ts';
import {
  changeReceivers,
  presentReceiver,
  receiverAt,
  receiverOf,
  withReceiver,
  withReceiverChanged,
} from '../notify/receivers.ts';
import { sendTest } from '../notify/send-test.ts';
import { deviceName } from '../players/device-name.ts';
import { newId } from '../secrets.ts';
import { loadReceivers } from '../store/receivers.ts';

const NAMES: Record<Exclude<Receiver['type'], 'push'>, string> = {
  webhook: 'Webhook',
  discord: 'Discord',
  slack: 'Slack',
  ntfy: 'ntfy',
};

export const noticeHandlers: Handlers<typeof noticeRoutes> = {
  'GET /push-key': async (call) => ({ key: (await pushKeys(call)).publicKey }),

  'GET /me/receivers': async ({ table, player }) => ({
    receivers: (await loadReceivers(table, player.id)).map(presentReceiver),
  }),

  async 'POST /me/receivers'(call) {
    const { readTarget } = await import('../notify/target.ts');
    const target = readTarget(call.body, call.settings);
    const usualName =
      target.type === 'push' ? deviceName(call.http.req.header('user-agent')) : NAMES[target.type];

    const receivers = await changeReceivers(call, (receivers) => {
      const old = receiverAt(receivers, target.url);
      const name = call.body.name ?? old?.name ?? usualName;
      const fresh = { name, target, enabled: true, failure: null };
      if (!old) return withReceiver(receivers, { ...fresh, id: newId(), createdAt: call.now() });
      // Whatever listens there goes on verifying with the secret that it has.
      const isSigned = old.target.type === 'webhook' && target.type === 'webhook';
      return withReceiverChanged(receivers, old.id, {
        ...fresh,
        target: isSigned ? old.target : target,
      });
    });
    const added = receiverOf(receivers, receiverAt(receivers, target.url)?.id);
    const secret = added.target.type === 'webhook' ? added.target.secret : undefined;
    return { ...presentReceiver(added), secret };
  },

  async 'PATCH /me/receivers/{receiverId}'(call) {
    const { receiverId } = call.params;
    const receivers = await changeReceivers(call, (old) =>
      withReceiverChanged(old, receiverId, call.body),
    );
    return presentReceiver(receiverOf(receivers, receiverId));
  },

  async 'DELETE /me/receivers/{receiverId}'(call) {
    await changeReceivers(call, (receivers) => {
      const removed = receiverOf(receivers, call.params.receiverId);
      return receivers.filter((other) => other !== removed);
    });
  },

  'POST /me/receivers/{receiverId}/test': (call) => sendTest(call, call.params.receiverId),
};
