import { ConnectionError, errorFrom, isPassing } from '../../shared/api/client/errors.ts';
import { withRetries } from '../../shared/api/client/retry.ts';
import { API_ROOT } from '../../shared/api/route.ts';
import { expectThat, type Target } from './check.ts';

const ASSET = /(?:src|href)="([^"]+\.(?:js|css))"/g;
const LAZY_ASSET = /["'`]\/?(assets\/[\w.-]+\.(?:js|css))["'`]/g;
const UNUSED_ID = '0'.repeat(16);

/** As many as the largest screen asks for at once. */
const MOST_FILES = 35;

async function getOnce({ url, fetch: send = fetch, signal }: Target, path: string) {
  let response: Response, text: string;
  try {
    const signals = [AbortSignal.timeout(15_000), ...(signal ? [signal] : [])];
    response = await send(new URL(path, url), { signal: AbortSignal.any(signals) });
    text = await response.text();
  } catch (cause) {
    throw new ConnectionError('unreachable', `${url} cannot be reached.`, null, cause);
  }
  const { status, headers } = response;
  const error = errorFrom(response, undefined);
  if (isPassing(error)) throw error;
  return { status, headers, text, type: headers.get('content-type') ?? 'nothing' };
}

/** A browser's GET, with retries for a distribution or a function that has only just started. */
const get = (target: Target, path: string) =>
  withRetries(() => getOnce(target, path), target, target.signal);

/** The page at `path`, and every script and style that it names. Returns the text of those. */
async function checkPageAt(target: Target, path: string): Promise<string> {
  const { status, type, text, headers } = await get(target, path);
  expectThat(status === 200, `${path} gave HTTP ${status}.`);
  expectThat(
    type.includes('text/html') && text.includes('Game of Lawns'),
    `${path} is not the page of Game of Lawns.`,
  );
  expectThat(headers.has('content-security-policy'), `${path} has no Content-Security-Policy.`);

  const base = new URL(path, target.url);
  const files = [...text.matchAll(ASSET)].map(([, source = '']) => new URL(source, base).pathname);
  expectThat(
    files.some((file) => file.endsWith('.js')),
    `${path} loads no script.`,
  );
  return checkFiles(target, path, files);
}

/** Side by side, as a browser asks. One at a time, they would get past a limit on Lambdas. */
async function checkFiles(target: Target, path: string, files: string[]): Promise<string> {
  async function check(file: string) {
    const { status, type, text } = await getOnce(target, file);
    expectThat(
      status === 200 && type.includes(file.endsWith('.js') ? 'javascript' : 'text/css'),
      `${path} needs ${file}, which gave HTTP ${status} with ${type}.`,
    );
    return text;
  }
  const texts = await withRetries(() => Promise.all(files.map(check)), target, target.signal);
  return texts.join('\n');
}

export async function checkPage(target: Target): Promise<void> {
  const code = await checkPageAt(target, '/');
  const later = new Set([...code.matchAll(LAZY_ASSET)].map(([, file]) => `/${file}`));
  await checkFiles(target, '/', [...later].slice(0, MOST_FILES));
}

export const checkDeepLink = (target: Target) => checkPageAt(target, `/games/${UNUSED_ID}`);

/** A distribution that serves deep links through its error pages turns this into the page too. */
export async function checkNotFound(target: Target): Promise<void> {
  const path = `${API_ROOT}/no-such-path`;
  const { status, type, text } = await get(target, path);
  expectThat(
    status === 404 && type.includes('json') && text.includes('"no-such-route"'),
    `${path} gave HTTP ${status} with ${type}, and not the API's own 404.`,
  );
}

/** Behind CloudFront it comes from the bucket, by a rule of its own. */
export async function checkOpenApi(target: Target): Promise<void> {
  const path = `${API_ROOT}/openapi.json`;
  const { status, type, text } = await get(target, path);
  expectThat(
    status === 200 && type.includes('json') && text.includes('"openapi"'),
    `${path} gave HTTP ${status} with ${type}, and not the API's description.`,
  );
}
