import { ConnectionError, errorFrom, isPassing } from '../../shared/api/client/errors.ts';
import { withRetries } from '../../shared/api/client/retry.ts';
import { API_ROOT } from '../../shared/api/route.ts';
import { expectThat, type Target } from './check.ts';

const ASSET = /(?:src|href)="([^"]+\.(js|css))"/g;
const UNUSED_ID = '0'.repeat(16);

/** A browser's GET, with retries for a distribution or a function that has only just started. */
function get(target: Target, path: string) {
  const { url, fetch: send = fetch, signal } = target;
  const attempt = async () => {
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
  };
  return withRetries(attempt, target, signal);
}

/** The page at `path`, and every script and style that it names. */
async function checkPageAt(target: Target, path: string): Promise<void> {
  const { status, type, text, headers } = await get(target, path);
  expectThat(status === 200, `${path} gave HTTP ${status}.`);
  expectThat(
    type.includes('text/html') && text.includes('Game of Lawns'),
    `${path} is not the page of Game of Lawns.`,
  );
  expectThat(headers.has('content-security-policy'), `${path} has no Content-Security-Policy.`);

  const assets = [...text.matchAll(ASSET)];
  expectThat(
    assets.some(([, , ending]) => ending === 'js'),
    `${path} loads no script.`,
  );
  for (const [, source = '', ending] of assets) {
    const { pathname } = new URL(source, new URL(path, target.url));
    const asset = await get(target, pathname);
    expectThat(
      asset.status === 200 && asset.type.includes(ending === 'js' ? 'javascript' : 'text/css'),
      `${path} needs ${pathname}, which gave HTTP ${asset.status} with ${asset.type}.`,
    );
  }
}

export const checkPage = (target: Target) => checkPageAt(target, '/');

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
