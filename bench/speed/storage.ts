import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { recordTypes } from '../../src/record-types.ts';
import { finishResets, resetBoard } from '../../src/scores/clearing.ts';
import type { Database } from '../../src/store/database.ts';
import { keysIn } from '../../src/store/listing.ts';
import { migrate } from '../../src/store/migrate.ts';
import { openStore } from '../../src/store/open.ts';
import { type Change, serverIndex } from '../../src/store/store.ts';
import { runDueJobs } from '../../tests/support/jobs.ts';
import { noRedis, startRedis } from '../../tests/support/redis.ts';
import { seedPlayers } from '../leaderboard.ts';
import { percentile } from './arena.ts';
import { report } from './report.ts';

const FEW = 30_000;
const MANY = 300_000;
const LISTING_ROUNDS = 5;
const RESET_ROUNDS = 3;
const ROWS_PER_COMMIT = 2000;

/** Milliseconds of CPU used so far. */
type CpuClock = () => Promise<number>;

async function ownCpu(): Promise<number> {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function withStore(url: string, work: (store: Database) => Promise<void>): Promise<void> {
  const store = await openStore(url);
  await work(store).finally(() => store.close());
}

async function withSqlite(work: (store: Database) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  await withStore(`sqlite://${join(folder, 'parlor.sqlite')}`, work).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}

async function fill(store: Database, rows: number): Promise<void> {
  const meta = { server: String(rows) };
  for (let from = 0; from < rows; from += ROWS_PER_COMMIT) {
    await store.commit(
      Array.from({ length: ROWS_PER_COMMIT }, (_, n): Change => {
        const key = `row:${rows}:${10n ** 17n + BigInt(from + n)}`;
        return { action: 'put', key, expect: 0, value: 1, meta, version: 1 };
      }),
    );
  }
}

function reportRatios(measure: string, ratios: number[]): void {
  const median = percentile(ratios, 0.5);
  const spread = `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`;
  const figure = `${median.toFixed(1)} times the CPU at the median of ${ratios.length} (${spread})`;
  report(measure, figure, 'at most 12 times', median <= 12);
}

async function compareListings(name: string, store: Database, cpu: CpuClock): Promise<void> {
  /** Both sizes list as many rows in all, so that both pay for their share of garbage collection. */
  async function cpuToList(rows: number): Promise<number> {
    const [before, repeats] = [await cpu(), MANY / rows];
    for (let n = 0; n < repeats; n++) {
      const { length } = await keysIn(store, serverIndex(String(rows)));
      if (length !== rows) throw new Error(`Listed ${length} of ${rows} rows.`);
    }
    return ((await cpu()) - before) / repeats;
  }
  for (const rows of [FEW, MANY]) await fill(store, rows);
  const ratios: number[] = [];
  while (ratios.length < LISTING_ROUNDS) ratios.push((await cpuToList(MANY)) / (await cpuToList(FEW)));
  reportRatios(`Listing 300,000 rows against 30,000, on ${name}`, ratios);
}

async function compareResets(name: string, store: Database, cpu: CpuClock): Promise<void> {
  const server = '1';
  async function cpuToReset(rows: number): Promise<number> {
    await seedPlayers(store, rows, server);
    const [before, now] = [await cpu(), Date.now()];
    await resetBoard(store, server, now);
    await runDueJobs(store, now, [finishResets]);
    const used = (await cpu()) - before;
    const left = await store.count(serverIndex(server));
    if (left > 0) throw new Error(`${left} of ${rows} rows were not reset.`);
    return used;
  }
  const ratios: number[] = [];
  while (ratios.length < RESET_ROUNDS) ratios.push((await cpuToReset(MANY)) / (await cpuToReset(FEW)));
  reportRatios(`Resetting a board of 300,000 rows against 30,000, on ${name}`, ratios);
}

async function onEachStore(
  compare: (name: string, store: Database, cpu: CpuClock) => Promise<void>,
): Promise<void> {
  await withSqlite((store) => compare('SQLite', store, ownCpu));
  if (noRedis) return;
  const redis = await startRedis('--appendonly', 'no');
  const client = await createClient({ url: redis.url }).connect();
  async function bothCpus(): Promise<number> {
    const seconds = (await client.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm);
    return [...seconds].reduce((sum, [, used]) => sum + Number(used) * 1000, await ownCpu());
  }
  try {
    await withStore(redis.url, (store) => compare('Redis, with its server', store, bothCpus));
  } finally {
    client.destroy();
    await redis.stop();
  }
}

export const listing = (): Promise<void> => onEachStore(compareListings);
export const resetting = (): Promise<void> => onEachStore(compareResets);

export function migration(): Promise<void> {
  // A store that was never migrated is treated as one from the first release.
  return withSqlite(async (store) => {
    await seedPlayers(store, 1_000_000);
    const [cpuBefore, startedAt] = [await ownCpu(), performance.now()];
    await migrate(store, { types: recordTypes, say() {}, progress() {} });
    const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(1);
    report(
      'Migrating a database of a million players, with its copy',
      `${seconds(performance.now() - startedAt)} s, with ${seconds((await ownCpu()) - cpuBefore)} s of CPU`,
    );
  });
}
