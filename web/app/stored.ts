import { forgetCopies } from './last-seen.ts';

/** A convenience kept in this browser. It may vanish at any time, and some browsers refuse it. */
export function stored<T>(key: string, area: 'localStorage' | 'sessionStorage' = 'localStorage') {
  return {
    read(): T | undefined {
      try {
        return (JSON.parse(window[area].getItem(key) ?? 'null') as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T | undefined) {
      quietly(() =>
        value === undefined
          ? window[area].removeItem(key)
          : window[area].setItem(key, JSON.stringify(value)),
      );
    },
  };
}

export function forgetAll() {
  quietly(() => localStorage.clear());
  void forgetCopies();
}

function quietly(change: () => void) {
  try {
    change();
  } catch {
    // Storage is full or forbidden, and the page works without it.
  }
}

/** Found by trying, since `navigator.cookieEnabled` is true in some browsers that block them. */
export function keepsCookies(): boolean {
  try {
    document.cookie = 'probe=1; SameSite=Lax';
    const isKept = document.cookie.split('; ').includes('probe=1');
    document.cookie = 'probe=; SameSite=Lax; Max-Age=0';
    return isKept;
  } catch {
    return false;
  }
}
