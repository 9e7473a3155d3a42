import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Clock } from '../clock.ts';
import { defineRecord, type RecordType } from '../store/record-type.ts';
import type { Store } from '../store/store.ts';
import { transact } from '../store/transaction.ts';
import { SECOND } from '../time.ts';

/** How long the lock of a process that has died keeps the others waiting. */
const LOCK_LIFE: number = 5 * SECOND;
const RENEW_EVERY: number = 2 * SECOND;
const POLL_EVERY = 50;

export const writeLocks: RecordType<{ holder: string; until: number }> = defineRecord({
  pattern: 'writing:*:*',
  version: 1,
  schema: z.object({ holder: z.string(), until: z.number() }),
});

/** Lets one process at a time write a panel. Discord may apply two requests in either order. */
export class WriteLock {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #holder = randomUUID();

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Waits for the lock, and returns a function that releases it and never rejects. */
  async acquire(session: string, panel: string): Promise<() => Promise<void>> {
    while (!(await this.#set(session, panel, 'held'))) await sleep(POLL_EVERY);

    // A write can wait long under a rate limit. If renewing or releasing fails, the lock just expires.
    let renewed: Promise<unknown> = Promise.resolve();
    const renew = (): void => {
      renewed = renewed.then(() => this.#set(session, panel, 'held')).catch(() => undefined);
      cancel = this.#clock.after(RENEW_EVERY, renew);
    };
    let cancel = this.#clock.after(RENEW_EVERY, renew);
    return async () => {
      cancel();
      await renewed.then(() => this.#set(session, panel, 'free')).catch(() => undefined);
    };
  }

  /** False if another process holds the lock. */
  #set(session: string, panel: string, state: 'held' | 'free'): Promise<boolean> {
    const key = writeLocks.key(session, panel);
    return transact(this.#store, async (tx) => {
      const lock = await tx.get(key);
      const now = this.#clock.now();
      if (lock && lock.holder !== this.#holder && lock.until > now) return false;
      const until = now + LOCK_LIFE;
      if (state === 'held') tx.put(key, { holder: this.#holder, until }, { expiresAt: until });
      else tx.delete(key);
      return true;
    });
  }
}
