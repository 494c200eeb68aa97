import type { Watcher } from './store.ts';

/** This process's watchers, by topic. */
export class Watchers {
  private readonly byTopic = new Map<string, Set<Watcher>>();

  topics(): string[] {
    return [...this.byTopic.keys()];
  }

  add(topic: string, watcher: Watcher): void {
    this.byTopic.set(topic, (this.byTopic.get(topic) ?? new Set<Watcher>()).add(watcher));
  }

  /** True if that was the topic's last watcher. */
  delete(topic: string, watcher: Watcher): boolean {
    const watchers = this.byTopic.get(topic);
    watchers?.delete(watcher);
    return watchers?.size === 0 && this.byTopic.delete(topic);
  }

  wake(topic: string, logLength?: number): void {
    this.byTopic.get(topic)?.forEach((watcher) => watcher(logLength));
  }
}
