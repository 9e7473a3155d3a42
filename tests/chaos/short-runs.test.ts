import { describe, expect, it } from 'vitest';
import { runChaos } from '../../bench/chaos/run.ts';
import { noRedis } from '../support/redis.ts';

// Faults are paced by taps, not by the clock, and lateness is only counted, so load just makes these longer.
const SHORT = { seed: 'short', kills: 4, taps: 1000, players: 52, think: 300, minutes: 7, slowMachine: true };
const PATIENCE = 600_000;

function expectSound({ findings, counts }) {
  // So that the log keeps the findings of a run that is then repeated.
  if (findings.length > 0) console.error(findings);
  expect(findings).toEqual([]);
  expect(counts.kills).toBe(SHORT.kills);
  expect(counts.taps).toBeGreaterThanOrEqual(SHORT.taps);
  expect(counts['results checked']).toBeGreaterThan(SHORT.players / 2);
  expect((counts['told: notSaved'] ?? 0) + (counts['told: unconfirmed'] ?? 0)).toBeGreaterThan(0);
  expect(counts['last one standing: throws checked']).toBeGreaterThan(0);
  expect(counts['finished: daily']).toBeGreaterThan(0);
  expect(counts['finished: where Parlor cannot post']).toBeGreaterThan(0);
  expect(counts['tournaments: champions']).toBeGreaterThan(0);
  expect(counts['scheduled: question']).toBeGreaterThan(0);
  expect(counts['fair: questions across an outage']).toBeGreaterThan(0);
  expect(counts['fair: speed points checked']).toBeGreaterThan(0);
}

// Side by side, because each spends much of its time waiting for the games' own clocks. A run is not repeatable,
// and an overloaded machine brings rare findings (see docs/measurements.md), so a run has three tries.
describe.concurrent('a short chaos run', { timeout: PATIENCE, retry: 2 }, () => {
  it('finds nothing wrong on SQLite', async () => expectSound(await runChaos(SHORT)));

  it.skipIf(noRedis)('finds nothing wrong with two processes on Redis', async () =>
    expectSound(await runChaos({ ...SHORT, redis: true })),
  );

  it('finds games that did not count once when commits are not atomic', async () => {
    const record = await runChaos({ ...SHORT, taps: 400, players: 26, withoutAtomicCommit: true });
    expect(record.of('once')).not.toEqual([]);
  });

  it('finds time that players lost when the fair clock is taken out', async () => {
    const record = await runChaos({ ...SHORT, taps: 400, players: 26, withoutFairClock: true });
    expect(record.of('fair')).not.toEqual([]);
  });
});
