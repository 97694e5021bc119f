import { isScreen } from './shell.ts';

/** As docs/notices.md describes it. */
interface Push {
  title: string;
  body: string;
  url: string;
  tag: string;
}

/** Browsers cancel a subscription whose push shows nothing, so an unreadable push shows this. */
const PLAIN: Push = {
  title: 'Game of Lawns',
  body: 'Your games have news.',
  url: '/',
  tag: 'news',
};

export function showNotice(registration: ServiceWorkerRegistration, data: PushMessageData | null) {
  const { title, body, url, tag } = { ...PLAIN, ...read(data) };
  // Only the path: the server may know itself by another address than this browser does.
  const path = new URL(url, location.origin).pathname;
  const options = { body, tag, renotify: true, icon: '/icon-192.png', badge: '/badge.png' };
  return registration.showNotification(title, { ...options, data: { path } });
}

function read(data: PushMessageData | null): Partial<Push> | undefined {
  try {
    return data?.json();
  } catch {
    return undefined;
  }
}

/** In the window that has the game open already, or else in another of ours, or in a new one. */
export async function openNotice(clients: Clients, notification: Notification) {
  notification.close();
  const { path } = notification.data as { path: string };
  const pathOf = ({ url }: WindowClient) => new URL(url).pathname;
  const windows = await clients.matchAll({ type: 'window' });
  const showing = windows.find((open) => pathOf(open) === path);
  if (showing) return showing.focus();

  const url = location.origin + path;
  const spare = windows.find((open) => isScreen(pathOf(open)));
  const moved = await spare?.navigate(url).catch(() => null);
  return moved ? moved.focus() : clients.openWindow(url);
}
