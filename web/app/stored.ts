/** A convenience kept in this browser. It may vanish at any time, and some browsers refuse it. */
export function stored<T>(key: string) {
  return {
    read(): T | undefined {
      try {
        return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: T | undefined) {
      quietly(() =>
        value === undefined
          ? localStorage.removeItem(key)
          : localStorage.setItem(key, JSON.stringify(value)),
      );
    },
  };
}

export const forgetAll = () => quietly(() => localStorage.clear());

function quietly(change: () => void) {
  try {
    change();
  } catch {
    // Storage is full or forbidden, and the page works without it.
  }
}
