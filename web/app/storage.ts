/** A value kept in the browser. A frame may refuse storage, and then the value lasts only as long as the page. */
export function stored<Value>(area: 'localStorage' | 'sessionStorage', name: string) {
  const key = `shield-arena:${name}`;
  return {
    read(): Value | null {
      try {
        return JSON.parse(window[area].getItem(key) ?? 'null');
      } catch {
        return null;
      }
    },
    /** False if the browser refused. */
    write(value: Value | null): boolean {
      try {
        window[area].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
