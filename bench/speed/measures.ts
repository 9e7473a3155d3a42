import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../src/database.ts';
import { Random } from '../../src/random.ts';
import { seedPlayers } from '../leaderboard.ts';
import { Arena, type Contender, inFlight, percentile } from './arena.ts';
import {
  type Board,
  cardFinger,
  type Load,
  move,
  openGames,
  paced,
  pickerFinger,
  saturate,
  squareFinger,
  TAPS_IN_FLIGHT,
} from './load.ts';
import { party, typing } from './parties.ts';
import { shotCost, throwUploads } from './pictures.ts';
import { report } from './report.ts';
import { schedules } from './schedules.ts';
import { backlog, heap, idle } from './size.ts';
import { listing, migration, resetting } from './storage.ts';
import { taps } from './taps.ts';

const SECONDS = 10;
const ROUNDS = 5;
/** Taps in a row in one game, as a person plays Pairs. */
const RUN = 20;
const COUNTDOWN_MS = 2000;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const describe = ({ movesASecond, cpuAMove, requestsAMove }: Load): string =>
  `${Math.round(movesASecond)} moves/s, ${cpuAMove.toFixed(2)} ms CPU and ${requestsAMove.toFixed(2)} requests a move`;

async function dealPairs(arena: Arena, contender: Contender, games: number): Promise<Board[]> {
  await arena.boot();
  return openGames(arena.players(games), 'pairs', contender === 'parlor' ? { cards: 24, level: 'easy' } : {});
}

/** Starts each game and turns up a first card, so that from then on nearly every tap is a miss or a match. */
function startAll(boards: Board[]): Promise<number[]> {
  const random = new Random('start');
  return inFlight(TAPS_IN_FLIGHT, boards, (board) =>
    move(board, cardFinger, random).then(() => move(board, cardFinger, random)),
  );
}

/** One load for each length of run. */
function playPairs(contender: Contender, games: number, runs: number[]): Promise<Load[]> {
  return Arena.run(contender, async (arena) => {
    const boards = await dealPairs(arena, contender, games);
    await startAll(boards);
    const loads: Load[] = [];
    for (const run of runs) loads.push(await saturate(arena, boards, cardFinger, { run, seconds: SECONDS }));
    return loads;
  });
}

const median = (loads: Load[]): Load =>
  loads.toSorted((a, b) => a.movesASecond - b.movesASecond)[loads.length >> 1] as Load;

/** A shared machine's speed drifts within a minute, so the two bots take turns, and each round gives a ratio. */
async function throughput(): Promise<void> {
  const rounds: Record<'yardstick' | 'inRuns' | 'scattered', Load>[] = [];
  while (rounds.length < ROUNDS) {
    const [yardstick] = (await playPairs('do-nothing', 5000, [RUN])) as [Load];
    const [inRuns, scattered] = (await playPairs('parlor', 5000, [RUN, 1])) as [Load, Load];
    rounds.push({ yardstick, inRuns, scattered });
  }
  report('Do-nothing bot, 5,000 messages', describe(median(rounds.map(({ yardstick }) => yardstick))));
  for (const [manner, name] of [
    [`${RUN} taps to a game in a row`, 'inRuns'],
    ['every tap on another game', 'scattered'],
  ] as const) {
    const shares = rounds.map((round) => round[name].movesASecond / round.yardstick.movesASecond);
    const share = percentile(shares, 0.5);
    report(
      `Pairs, 5,000 open games, ${manner}`,
      `${describe(median(rounds.map((round) => round[name])))}: ${percent(share)}, the median of ${shares.map(percent).join(', ')}`,
      'at least 60%',
      share >= 0.6,
    );
  }
}

async function cpu(): Promise<void> {
  const [yardstick] = (await playPairs('do-nothing', 100, [RUN])) as [Load];
  const [few] = (await playPairs('parlor', 100, [RUN])) as [Load];
  const [many] = (await playPairs('parlor', 50_000, [RUN])) as [Load];
  const [small, large] = [few.cpuAMove / yardstick.cpuAMove, many.cpuAMove / yardstick.cpuAMove];
  const apart = Math.max(small, large) / Math.min(small, large) - 1;
  report(
    'CPU a move, at 100 and at 50,000 open games',
    `${few.cpuAMove.toFixed(2)} and ${many.cpuAMove.toFixed(2)} ms against ${yardstick.cpuAMove.toFixed(2)}: ${small.toFixed(2)} and ${large.toFixed(2)} times, ${percent(apart)} apart`,
    'at most 3 times, and within 20%',
    Math.max(small, large) <= 3 && apart <= 0.2,
  );
}

async function memory(): Promise<void> {
  const afterRestart = (games: number): Promise<number> =>
    Arena.run('parlor', async (arena) => {
      await dealPairs(arena, 'parlor', games);
      await arena.boot();
      await sleep(5000);
      return arena.residentMegabytes();
    });
  const [few, many] = [await afterRestart(100), await afterRestart(50_000)];
  const figure = `${few.toFixed(0)} and ${many.toFixed(0)} MB: ${percent(many / few - 1)} more`;
  report('Memory after a restart, with 100 and 50,000 idle games', figure, 'within 10%', many <= few * 1.1);
}

async function latency(): Promise<void> {
  const times = await Arena.run('parlor', async (arena) => {
    const boards = await dealPairs(arena, 'parlor', 5000);
    await startAll(boards);
    const random = new Random('latency');
    return paced(200 * 30, 200, (index) => move(boards[index % 1000] as Board, cardFinger, random));
  });
  const p99 = percentile(times, 0.99);
  const figure = `p50 ${percentile(times, 0.5).toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`;
  report('Answer time at 200 moves a second, every tap on another game', figure, 'p99 under 50 ms', p99 < 50);
}

async function battleship(): Promise<void> {
  const modes = [
    ['10×10, column by column', {}, pickerFinger],
    ['5×5', { mode: 'scatter', shots: 25 }, squareFinger],
  ] as const;
  for (const [name, options, finger] of modes) {
    let [taps, shots, plain] = [0, 0, 0];
    const counting: typeof finger = (message, random) => {
      const button = finger(message, random);
      taps++;
      if (/\d$/.test(button?.label ?? '')) shots++;
      if (message.pictures.length === 0) plain++;
      return button;
    };
    const load = await Arena.run('parlor', async (arena) => {
      await arena.boot();
      const boards = await openGames(arena.players(100), 'battleship', options, true);
      return saturate(arena, boards, counting, { run: RUN, seconds: SECONDS });
    });
    const rate = (load.movesASecond * shots) / taps;
    const figure = `${rate.toFixed(0)} shots/s; ${plain} of ${taps} boards fell back to text`;
    report(`Battleship with pictures, ${name}`, figure, 'at least 60', rate >= 60 && plain === 0);
  }
}

async function countdowns(): Promise<void> {
  const lateness = await Arena.run('parlor', async (arena) => {
    await arena.boot();
    const boards = await openGames(arena.players(500), 'rpsls', {});
    const round = async ({ player, message }: Board): Promise<number> => {
      const tapped = performance.now();
      await (await player.tap(message, 'Rock')).content();
      await message.until((seen) => seen.offers('Rock'), 30_000);
      return performance.now() - tapped - COUNTDOWN_MS;
    };
    return Promise.all(boards.map(round));
  });
  const worst = Math.max(...lateness);
  const figure = `reveals are ${percentile(lateness, 0.5).toFixed(0)} ms late at the median and ${worst.toFixed(0)} ms at worst, counted from the tap`;
  report('500 countdowns begun in one instant', figure, 'each under 1 s late', worst < 1000);
}

async function startUp(): Promise<void> {
  const times = await Arena.run('parlor', async (arena) => {
    const store = await openDatabase(`sqlite://${join(arena.folder, 'data/parlor.sqlite')}`);
    await seedPlayers(store, 1_000_000);
    await store.close();
    return inFlight(1, [1, 2, 3, 4, 5], () => arena.boot());
  });
  const worst = Math.max(...times);
  const figure = `${percentile(times, 0.5).toFixed(0)} ms at the median of 5, ${worst.toFixed(0)} ms at worst`;
  report('Start to ready, on a database of a million players', figure, 'under 2 s', worst < 2000);
}

export const MEASURES: Record<string, () => Promise<void>> = {
  throughput,
  cpu,
  memory,
  heap,
  idle,
  backlog,
  latency,
  battleship,
  shot: shotCost,
  uploads: throwUploads,
  taps,
  countdowns,
  party,
  typing,
  schedules,
  start: startUp,
  listing,
  resetting,
  migration,
};
