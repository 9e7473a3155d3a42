import type { Clock } from '../../src/clock.ts';

export interface TestClock extends Clock {
  /** Jumps ahead, and fires the timers that have fallen due, earliest first. They all see the new time. */
  advance(milliseconds: number): void;
  /** Jumps ahead, and leaves the timers that have fallen due for the next `advance`. */
  stall(milliseconds: number): void;
}

/** A clock that stands still until it is moved. Only a timer with no delay fires by itself. */
export function testClock(start: number | string = '2031-03-04T12:00Z'): TestClock {
  let now = new Date(start).getTime();
  const timers = new Set<{ at: number; callback: () => void }>();

  function fireDue(): void {
    const due = [...timers].filter(({ at }) => at <= now).sort((a, b) => a.at - b.at);
    // An earlier callback may have cancelled a later one.
    for (const timer of due) if (timers.delete(timer)) timer.callback();
  }

  return {
    now: () => now,
    after(milliseconds, callback) {
      const timer = { at: now + milliseconds, callback };
      timers.add(timer);
      if (milliseconds <= 0) setImmediate(fireDue);
      return () => void timers.delete(timer);
    },
    advance(milliseconds) {
      now += milliseconds;
      fireDue();
    },
    stall(milliseconds) {
      now += milliseconds;
    },
  };
}
