/**
 * How long the first page and "my rank" take on one very large board.
 *
 *   npm run bench:leaderboard -- [players] [database url]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openDatabase } from '../src/database.ts';
import { readLeaderboard } from '../src/scores/leaderboards.ts';
import { GLOBAL, OVERALL, type Scope } from '../src/scores/rows.ts';
import { addToBoard, readStanding } from '../src/scores/standings.ts';
import type { Store } from '../src/store/store.ts';
import { transact } from '../src/store/transaction.ts';

const BATCH = 2000;
const SAMPLES = 5000;
const TARGET_MS = 5;

const playerId = (index: number): string => `7${String(index).padStart(17, '0')}`;
/** Evenly spread over [0, 1), and the same on every run. */
const scatter = (index: number): number => (index * 0.6180339887498949) % 1;
/** Most have a few points and a few have 100,000, so there are both huge ties and many distinct scores. */
const pointsOf = (index: number): number => Math.ceil(100_000 ** scatter(index + 1));

/** Puts `count` players on an all-time board, through the code that games use. */
export async function seedPlayers(store: Store, count: number, scope: Scope = GLOBAL): Promise<void> {
  for (let from = 0; from < count; from += BATCH) {
    const batch = Array.from({ length: Math.min(BATCH, count - from) }, (_, offset) => from + offset);
    await transact(store, (tx) =>
      Promise.all(
        batch.map((index) => {
          const player = { id: playerId(index), name: `Player ${index}`, hidden: false };
          return addToBoard(tx, { scope, game: 'quiz' }, player, pointsOf(index));
        }),
      ),
    );
  }
}

async function measure(name: string, read: (sample: number) => Promise<boolean>): Promise<number> {
  const times: number[] = [];
  const cpu = process.cpuUsage();
  for (let sample = 0; sample < SAMPLES; sample++) {
    const started = performance.now();
    if (!(await read(sample))) throw new Error(`${name} gave a wrong answer`);
    times.push(performance.now() - started);
  }
  const { user, system } = process.cpuUsage(cpu);
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.floor(SAMPLES * share)] ?? Number.NaN;
  const cpuMs = (user + system) / 1000 / SAMPLES;
  console.log(
    `${name}: p50 ${at(0.5).toFixed(2)} ms, p99 ${at(0.99).toFixed(2)} ms, CPU ${cpuMs.toFixed(2)} ms`,
  );
  return at(0.99);
}

async function bench(url: string, players: number): Promise<boolean> {
  let store = await openDatabase(url);
  let started = performance.now();
  await seedPlayers(store, players);
  console.log(`Seeded ${players} players in ${((performance.now() - started) / 1000).toFixed(0)} s`);
  await store.close();

  started = performance.now();
  store = await openDatabase(url);
  console.log(`Reopened in ${(performance.now() - started).toFixed(0)} ms`);
  const board = { scope: GLOBAL, game: OVERALL };
  const query = { ...board, board: 'points', period: 'all', offset: 0, limit: 10 } as const;
  const slowest = [
    await measure(
      'First page',
      async () => (await readLeaderboard(store, query, Date.now())).total === players,
    ),
    await measure('My rank', async (sample) => {
      const index = Math.floor(scatter(sample) * players);
      return (await readStanding(store, board, playerId(index)))?.score === pointsOf(index);
    }),
  ];
  await store.close();
  return Math.max(...slowest) < TARGET_MS;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) {
  const [, , count = '1000000', url] = process.argv;
  if (!/^[1-9]\d*$/.test(count))
    throw new Error(`The number of players must be a whole number, not "${count}"`);
  const folder = mkdtempSync(join(tmpdir(), 'parlor-leaderboard-'));
  try {
    const met = await bench(url ?? `sqlite://${join(folder, 'parlor.sqlite')}`, Number(count));
    console.log(`Target, both under ${TARGET_MS} ms at p99: ${met ? 'met' : 'MISSED'}`);
    process.exitCode = met ? 0 : 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
