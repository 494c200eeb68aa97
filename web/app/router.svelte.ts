/** The page's address, as state. */
class Router {
  private url = $state.raw(new URL(location.href));
  readonly path = $derived(this.url.pathname.replace(/(.)\/$/, '$1'));

  readonly sync = (): void => {
    this.url = new URL(location.href);
  };

  query(name: string): string | undefined {
    return this.url.searchParams.get(name) ?? undefined;
  }

  /** A query parameter that must be a key of `options`. */
  option<Key extends string>(name: string, options: Record<Key, unknown>, usual: NoInfer<Key>): Key {
    const value = this.query(name);
    return value !== undefined && Object.hasOwn(options, value) ? (value as Key) : usual;
  }

  /** A query parameter that counts from 1. */
  ordinal(name: string): number {
    return Math.max(1, parseInt(this.query(name) ?? '') || 1);
  }

  go(href: string): void {
    history.pushState(null, '', href);
    this.sync();
    scrollTo(0, 0);
  }

  replace(href: string): void {
    history.replaceState(null, '', href);
    this.sync();
  }

  setQuery(changes: Record<string, string | number | undefined>): void {
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined) url.searchParams.delete(name);
      else url.searchParams.set(name, String(value));
    }
    this.replace(url.href);
  }

  /** Follows a plain click on one of our links without loading the page again. */
  readonly follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest('a');
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.target || !link.getAttribute('href')?.startsWith('/')) return;
    event.preventDefault();
    // As after a page load, the new page is free to take the focus.
    link.blur();
    this.go(link.href);
  };
}

export const router = new Router();
