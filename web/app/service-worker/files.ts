// The hashed files that the page loads after its start, such as a board or a language. Each is kept
// once it has been used, and those that play with no connection needs are fetched ahead.
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import type { GetReady, Question, Release } from './release.ts';

/** Filled in by the build. */
declare const RELEASE: Release;

const { isDemo, named, unhashed, assets, offline } = RELEASE;
export { isDemo, named, unhashed };

/** `/`, but for the demo, which may share its origin and its caches with other sites. */
export const ROOT = new URL('.', location.href).pathname;

const CACHE = ROOT === '/' ? 'used-files' : `used-files ${ROOT}`;
const HASH = /-[\w-]{8}(?=\.\w+$)/;
/** Few enough to leave room for the page's own requests. */
const AT_ONCE = 3;

/** On a weak signal a request can go unanswered for minutes, and the page would wait as long. */
export const PATIENCE_MS = 10_000;

const usedFiles = new CacheFirst({
  cacheName: CACHE,
  matchOptions: { ignoreVary: true },
  plugins: [
    {
      // Only the start of the answer is timed, so a large file may come as slowly as it must.
      async requestWillFetch({ request, state = {} }) {
        const waiting = new AbortController();
        state.timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
        return new Request(request, { signal: waiting.signal });
      },
      async fetchDidSucceed({ response, state }) {
        clearTimeout(state?.timer as number);
        return response;
      },
    },
  ],
});

const fileAt = (url: string) => new URL(url).pathname.slice(ROOT.length);
const withoutHash = (file: string) => file.replace(HASH, '');
const languageOf = (file: string) => /\/messages-(.+)-\w+\.json$/.exec(withoutHash(file))?.[1];

export const serveFiles = () =>
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && assets.includes(fileAt(url.href)),
    usedFiles,
  );

export async function answer(event: ExtendableMessageEvent) {
  const asked = event.data as GetReady | Question;
  if (asked.type === 'GET_READY') await download(event, filesToGoWith(asked.loaded.map(fileAt)));
  if (asked.type !== 'WHAT_IS_READY' && asked.type !== 'DOWNLOAD_ALL') return;

  const languages = [asked.language];
  if (asked.type === 'DOWNLOAD_ALL') await download(event, filesFor(languages, offline.kinds));
  const kept = await keptFiles().catch(() => new Set());
  const ready = offline.kinds.filter((kind) =>
    filesFor(languages, [kind]).every((file) => kept.has(file)),
  );
  event.ports[0]?.postMessage(ready.map(({ name }) => name));
}

/** Fetches this release's version of each file that was kept of the last. */
export async function renewFiles(event: ExtendableEvent) {
  const kept = [...(await keptFiles())];
  const names = new Set(kept.map(withoutHash));
  // If this fails, so does the install, and the last release stays whole until the next try.
  if (names.has(withoutHash(offline.referee)) && !(await download(event, filesToGoWith(kept)))) {
    throw new Error('Some of the files for play with no connection could not be kept.');
  }
  // One of these that fails is fetched when it is next used.
  await download(
    event,
    assets.filter((file) => names.has(withoutHash(file))),
  );
}

export async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!assets.includes(fileAt(request.url))) await cache.delete(request);
  }
}

function filesFor(languages: string[], kinds: typeof offline.kinds) {
  const words = assets.filter((file) => languages.includes(languageOf(file) ?? ''));
  return [...offline.common, ...kinds.flatMap(({ files }) => files), ...words];
}

/** The offline files of the languages and the boards among these, which may be of another release. */
function filesToGoWith(used: string[]) {
  const names = used.map(withoutHash);
  const opened = offline.kinds.filter(({ board }) => board && names.includes(withoutHash(board)));
  return filesFor(
    used.flatMap((file) => languageOf(file) ?? []),
    opened,
  );
}

async function keptFiles() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map(({ url }) => fileAt(url)));
}

/** Resolves to whether all of the files are kept. */
async function download(event: ExtendableEvent, files: string[]) {
  const missingFrom = (kept: Set<string>) => [...new Set(files)].filter((file) => !kept.has(file));
  const queue = missingFrom(await keptFiles());
  async function fetchInTurn() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const request = new Request(ROOT + file, { priority: 'low' });
      const [fetched] = await Promise.allSettled(usedFiles.handleAll({ event, request }));
      // The server is out of reach, and each of the others could take as long to fail.
      if (fetched.status === 'rejected') return;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchInTurn));
  return missingFrom(await keptFiles()).length === 0;
}
