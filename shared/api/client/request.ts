// Bad arguments are reported here, since `fetch` would make them look like a lost connection.
import { API_ROOT, fillPath } from '../route.ts';

export function apiRootOf(url: string): string {
  const origin = url
    .trim()
    .replace(/\/+$/, '')
    .replace(/\/api\/v1$/, '');
  // An empty address means the page's own.
  if (origin === '' || /^https?:\/\/[^\s/]/i.test(origin)) return origin + API_ROOT;
  throw new TypeError(`The server's address begins with https:// or http://, unlike "${url}".`);
}

export function pathWith(path: string, params: Record<string, string> = {}, query: object): string {
  const filled = fillPath(path, (name) => {
    const value = params[name] ?? '';
    // These values would change the path, and so reach another route.
    if (/^\.{0,2}$/.test(value)) throw new TypeError(`The ${name} cannot be "${value}".`);
    return encodeURIComponent(value);
  });
  const search = new URLSearchParams(present(query)).toString();
  return filled + (search && `?${search}`);
}

export function checkedHeaders(fields: object): Record<string, string> {
  const headers = present(fields);
  for (const [name, value] of Object.entries(headers)) {
    if (/[^ -~]/.test(value.trim())) throw new TypeError(`The ${name} header must be plain ASCII.`);
  }
  return headers;
}

function present(fields: object): Record<string, string> {
  const given = Object.entries(fields).filter(([, value]) => (value ?? '') !== '');
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}
