// The demo is the page with no server: see docs/offline.md. Any static host can serve it, under any
// path, because it names its screens in the query: `./?at=/new/lawns`.
export const IS_DEMO = import.meta.env.MODE === 'demo';

/** The address of a link, such as `/new/lawns?with=me`, that the demo can show too. */
export const addressOf = (link: string) => (IS_DEMO && link.startsWith('/') ? inDemo(link) : link);

/** The path of the screen that an address leads to. */
export const pathOf = (address: { pathname: string; search: string }) =>
  IS_DEMO ? (new URLSearchParams(address.search).get('at') ?? '/') : address.pathname;

function inDemo(link: string) {
  const { pathname, searchParams } = new URL(link, location.origin);
  searchParams.delete('at');
  const query = [pathname !== '/' && `at=${pathname}`, String(searchParams)].filter(Boolean);
  return query.length > 0 ? `./?${query.join('&')}` : './';
}
