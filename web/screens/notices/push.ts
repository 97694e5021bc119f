import type { Receiver } from '../../../shared/api/routes/notices.ts';
import { api, hasStatus } from '../../app/api.ts';
import { isInstalled, startServiceWorker } from '../../app/install.ts';
import { stored } from '../../app/stored.ts';

/** The server shows no receiver's whole address, so the browser remembers which one it is. */
const ownId = stored<string>('push-receiver');

export const isThisDevice = ({ id }: Receiver) => id === ownId.read();

/** What stands between this browser and push, if anything does. */
export function pushObstacle(): 'plain-http' | 'home-screen' | 'browser' | 'denied' | null {
  if (!isSecureContext) return 'plain-http';
  if ('PushManager' in window && 'Notification' in window) {
    return Notification.permission === 'denied' ? 'denied' : null;
  }
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return isApple && !isInstalled() ? 'home-screen' : 'browser';
}

async function subscriptionHere() {
  if (pushObstacle()) return null;
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

export const getsPush = async (receivers: Receiver[]) =>
  receivers.some((one) => one.enabled && isThisDevice(one)) && (await subscriptionHere()) !== null;

export async function startPush(): Promise<'on' | 'not-allowed' | 'no-service'> {
  // This comes before any `await`, since Safari asks for permission only during a tap.
  if ((await Notification.requestPermission()) !== 'granted') return 'not-allowed';
  const { key } = await api.request('GET /push-key', {});
  // An old subscription may be dead, another player's, or made for another key.
  await stopPush();
  const { endpoint, keys: { p256dh, auth } = {} } = await subscribe(key);
  if (!endpoint || !p256dh || !auth) return 'no-service';
  const subscription = { endpoint, keys: { p256dh, auth } };
  ownId.write((await api.request('POST /me/receivers', { body: { subscription } })).id);
  return 'on';
}

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  try {
    const { pushManager } = await startServiceWorker();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  } catch {
    return {};
  }
}

/** Also for whoever leaves this browser, whose notices the next player here must not get. */
export async function stopPush() {
  const receiverId = ownId.read();
  if (receiverId) {
    await api
      .request('DELETE /me/receivers/{receiverId}', { params: { receiverId } })
      .catch((error: unknown) => {
        if (!hasStatus(error, 404) && !hasStatus(error, 401)) throw error;
      });
  }
  await dropSubscription();
}

/** The browser's side alone. The server finds out at its next delivery. */
export async function dropSubscription() {
  ownId.write(undefined);
  await subscriptionHere()
    .then((subscription) => subscription?.unsubscribe())
    .catch(() => {});
}
