/// <reference lib="webworker" />
import { openNotice, showNotice } from './notices.ts';
import { dropOldFiles, renewUsedFiles, serveShell } from './shell.ts';

declare const self: ServiceWorkerGlobalScope;

serveShell();

self.addEventListener('install', (event) => {
  // An old tab that misses one of its files reloads itself, so there is no need to wait for it.
  void self.skipWaiting();
  event.waitUntil(renewUsedFiles(event));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldFiles()]));
});

self.addEventListener('push', (event) => {
  event.waitUntil(showNotice(self.registration, event.data));
});

self.addEventListener('notificationclick', (event) => {
  event.waitUntil(openNotice(self.clients, event.notification));
});
