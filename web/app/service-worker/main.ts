/// <reference lib="webworker" />
import { answer, dropOldFiles, renewFiles, serveFiles } from './files.ts';
import { openNotice, showNotice } from './notices.ts';
import { dropOldShell, serveShell } from './shell.ts';

declare const self: ServiceWorkerGlobalScope;

serveShell();
serveFiles();

self.addEventListener('install', (event) => {
  // An old tab that misses one of its files reloads itself, so there is no need to wait for it.
  void self.skipWaiting();
  event.waitUntil(renewFiles(event));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldShell(), dropOldFiles()]));
});

self.addEventListener('message', (event) => {
  event.waitUntil(answer(event));
});

self.addEventListener('push', (event) => {
  event.waitUntil(showNotice(self.registration, event.data));
});

self.addEventListener('notificationclick', (event) => {
  event.waitUntil(openNotice(self.clients, event.notification));
});
