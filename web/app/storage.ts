export interface Stored<Value> {
  read(): Value | null;
  /** False if the browser refused. */
  write(value: Value | null): boolean;
  /** Calls `listener` when another tab writes the value, until `signal` aborts. */
  watch(listener: () => void, signal?: AbortSignal): void;
}

/** A value kept in the browser. A frame may refuse storage, and then the value lasts only as long as the page. */
export function stored<Value>(area: 'localStorage' | 'sessionStorage', name: string): Stored<Value> {
  const key = `shield-arena:${name}`;
  let refused: string | undefined;
  return {
    read() {
      try {
        return JSON.parse(refused ?? window[area].getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    write(value) {
      const text = JSON.stringify(value);
      try {
        window[area].setItem(key, text);
        refused = undefined;
      } catch {
        refused = text;
      }
      return refused === undefined;
    },
    watch(listener, signal) {
      addEventListener('storage', (event) => event.key === key && listener(), { signal });
    },
  };
}

export function clearTabStorage(): void {
  try {
    sessionStorage.clear();
  } catch {
    // A browser that refuses storage holds nothing.
  }
}
