import { useSyncExternalStore } from 'react';

/** Tells its listeners that something outside React has changed. */
export class Signal {
  private count = 0;
  private readonly listeners = new Set<() => void>();

  readonly listen = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  readonly version = (): number => this.count;

  emit(): void {
    this.count += 1;
    for (const listener of this.listeners) listener();
  }
}

/** Renders the component again whenever `signal` is emitted. */
export function useSignal(signal: Signal): number {
  return useSyncExternalStore(signal.listen, signal.version);
}
