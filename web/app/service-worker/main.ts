/// <reference lib="webworker" />
import { openNotice, showNotice } from './notices.ts';
import { isScreen, isShellFile, keepShell, openScreen, shellFile } from './shell.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => {
  // Pages ask nothing of this worker, so a new one need not wait for the old pages to close.
  void self.skipWaiting();
  event.waitUntil(fetch('/').then(keepShell));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Whatever is not answered here, the API above all, goes to the network untouched.
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== 'GET' || origin !== location.origin) return;
  if (mode === 'navigate' && isScreen(pathname)) event.respondWith(openScreen(event));
  else if (isShellFile(pathname)) event.respondWith(shellFile(event.request));
});

self.addEventListener('push', (event) => {
  event.waitUntil(showNotice(self.registration, event.data));
});

self.addEventListener('notificationclick', (event) => {
  event.waitUntil(openNotice(self.clients, event.notification));
});
