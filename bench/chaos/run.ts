import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/database.ts';
import { isLive } from '../../src/engine/session.ts';
import { sessionKey, withoutTokens } from '../../src/engine/session-record.ts';
import { startDiscord } from '../../tests/support/discord.ts';
import { startRedis } from '../../tests/support/redis.ts';
import { Arena } from './arena.ts';
import { checkGames, checkLastBoards, checkTotals, clearTable } from './audit.ts';
import { type Club, foundClubs } from './clubs.ts';
import { Dice } from './dice.ts';
import { Fairness } from './fairness.ts';
import { Fleet } from './fleet.ts';
import { installKinds } from './kinds.ts';
import { Mischief } from './mischief.ts';
import { Parties } from './party.ts';
import type { Player } from './player.ts';
import { commandButtons } from './reading.ts';
import { RunRecord } from './record.ts';
import { Schedules } from './schedules.ts';
import { type Plan, type Stage, track } from './stage.ts';
import { redisFaults, type StoreFault, sqliteFaults } from './store-faults.ts';
import { rage } from './storm.ts';
import { keepPlaying } from './table.ts';
import { Umpire } from './umpire.ts';
import { Witness } from './witness.ts';

/** Pictures cost far more than moves, so only one table in so many has them. */
const PICTURE_TABLES = 10;
const GAMES_DESCRIBED = 5;

async function preferText(player: Player): Promise<void> {
  for (;;) {
    const screen = await player.insist('preferences');
    const [turnOn] = screen ? commandButtons(screen, 'preferences:textBoards:on') : [];
    if (!screen || !turnOn || (await player.tap(screen, turnOn))?.kind === 'update') return;
  }
}

async function playThrough(stage: Stage, clubs: Club[], storeFaults: StoreFault[]): Promise<void> {
  const { plan, discord, record } = stage;
  const startedAt = Date.now();
  const tables = clubs.flatMap((club) => club.tables);
  const hosts = clubs.map(({ host }) => host);
  const arena = new Arena(stage);
  const players = [...hosts, ...tables.flat(), ...arena.players];
  const [umpire, mischief, parties] = [new Umpire(stage), new Mischief(stage, players), new Parties(stage)];
  const fairness = new Fairness(stage);
  const schedules = new Schedules(stage);
  record.count('players', players.length);
  discord.rest.faults = (request) => {
    umpire.hear(request);
    return mischief.faultFor(request);
  };
  await installKinds(stage.store);
  await Promise.all(stage.fleet.shards.map((shard) => stage.fleet.promote(shard)));

  await Promise.all([
    track(stage, 'the faults', async () => {
      await rage(stage, mischief, storeFaults);
      if (stage.phase === 'storm') stage.phase = 'calm';
    }),
    mischief.meddle(),
    arena.keepPlaying(),
    track(stage, 'schedules', () => schedules.keepScheduling()),
    ...clubs.map(({ host, tables }, number) =>
      track(stage, host.name, async () => {
        if (number % PICTURE_TABLES !== 0) await preferText(host);
        await parties.keepHosting(host, tables.flat());
        await clearTable([host], parties);
      }),
    ),
    ...tables.map((table, number) =>
      track(stage, table[0].name, async () => {
        if (number % PICTURE_TABLES !== 0) await Promise.all(table.map(preferText));
        await keepPlaying(...table, new Dice(plan.seed, `table ${number}`));
        await clearTable(table, parties);
      }),
    ),
  ]);
  await checkLastBoards(stage);
  const endlessRounds = await checkGames(stage, fairness);
  for (const player of players)
    await checkTotals(player, endlessRounds.get(player.person.id) ?? 0, startedAt);
  parties.conclude();
  await arena.conclude();
  schedules.conclude();
  await umpire.conclude();
}

async function giveUp(stage: Stage): Promise<void> {
  const { plan, witness, store, record, phase, unfinished } = stage;
  const open: string[] = [];
  for (const story of witness.stories.values()) {
    const session = await store.get(sessionKey(story.id)).catch(() => undefined);
    if (!session || !isLive(session) || story.endless) continue;
    const { players, panels, clockHold, retry } = withoutTokens(session);
    open.push(`${story}\n  ${JSON.stringify({ players, panels, clockHold, retry })}`);
  }
  const summary = `The ${phase} was not over after ${plan.minutes} minutes, for ${[...unfinished].join(', ')}.`;
  record.find('finish', [summary, ...open.slice(0, GAMES_DESCRIBED)].join('\n'));
  stage.phase = 'over';
}

/** Plays under faults until the plan is met, lets every game finish, and checks what the players saw. */
export async function runChaos(plan: Plan, say: (line: string) => void = () => {}): Promise<RunRecord> {
  const record = new RunRecord(say);
  const folder = mkdtempSync(join(tmpdir(), 'parlor-chaos-'));
  const path = join(folder, 'parlor.sqlite');
  const redis = plan.redis ? await startRedis() : undefined;
  const shards = redis ? 2 : 1;
  const discord = await startDiscord({
    shards,
    rough: true,
    maxConcurrency: shards,
    keepFiles: false,
    log: false,
  });
  const databaseUrl = redis?.url ?? `sqlite://${path}`;
  const fleet = new Fleet({ ...plan, discord, record, folder, databaseUrl, shards });
  const store = await openDatabase(databaseUrl);
  const witness = new Witness(record, fleet);
  discord.world.on('message', (message) => witness.see(message));
  const stage: Stage = {
    plan,
    discord,
    fleet,
    store,
    witness,
    record,
    phase: 'storm',
    unfinished: new Set(),
  };

  const limit = setTimeout(() => giveUp(stage), plan.minutes * 60_000);
  const progress = setInterval(() => {
    const counts = ['kills', 'taps', 'late answers'].map((name) => `${record.total(name)} ${name}`);
    say(`${stage.phase}: ${counts.join(', ')}, ${record.findings.length} findings`);
  }, 30_000);
  try {
    await playThrough(
      stage,
      foundClubs(stage),
      redis ? redisFaults(fleet, redis) : sqliteFaults(fleet, path),
    );
  } finally {
    stage.phase = 'over';
    clearTimeout(limit);
    clearInterval(progress);
    await fleet.close();
    await store.close();
    await Promise.all([discord.close(), redis?.stop()]);
    rmSync(folder, { recursive: true, force: true });
  }
  return record;
}
