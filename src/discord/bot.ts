import { type APIInteraction, GatewayDispatchEvents } from 'discord.js';
import { type Clock, systemClock, wait } from '../clock.ts';
import { CrowdTaps } from '../engine/crowd/taps.ts';
import { Engine } from '../engine/engine.ts';
import { BEAT } from '../engine/heartbeat.ts';
import { origins } from '../events/index.ts';
import { gameOf } from '../games/index.ts';
import { jobHandlers } from '../job-handlers.ts';
import { startSweeping } from '../jobs/expiry.ts';
import { IntervalTasks } from '../jobs/interval-tasks.ts';
import type { Lease } from '../lease/lease.ts';
import type { Log } from '../log.ts';
import { Metrics } from '../metrics.ts';
import { randomSeed } from '../random.ts';
import type { Store } from '../store/store.ts';
import { MINUTE, SECOND } from '../time.ts';
import type { Command } from './command.ts';
import { prepareLogin } from './connection/before-login.ts';
import { Connection } from './connection/connection.ts';
import { applicationOf, createRest, type Identity, identify } from './connection/gateway.ts';
import { GuildTracker } from './connection/guild-tracker.ts';
import { createMessageSync } from './message-sync.ts';
import { parseInteraction } from './parse-interaction.ts';
import { Router } from './router.ts';
import type { BotConfig, Services } from './services.ts';
import { PictureMemory } from './shown-pictures.ts';
import { StoredTimers } from './stored-timers.ts';
import { receiveUnderLease, requireLease } from './under-lease.ts';
import { MessageWriter } from './writer.ts';

/** How long a stopping bot keeps a standby waiting, so that its last writes land before the standby's first. */
const HANDOVER_TIMEOUT: number = SECOND;

export interface BotParts {
  config: BotConfig;
  store: Store;
  commands: Command[];
  log: Log;
  clock?: Clock;
  /** Makes the seed of each new game. */
  newSeed?: () => string;
  /** Its shards, if they have been settled already. */
  identity?: Identity;
  /** The bot renews it, works only while it holds it, and releases it on stopping. */
  lease?: Lease;
  /** Gives up starting. */
  signal?: AbortSignal;
}

export interface Bot {
  services: Services;
  identity: Identity;
  application: string;
  /** Whether the commands had changed, and were registered afresh. */
  registered: boolean;
  /** Resolves with the reason if Discord shuts the bot out for good. */
  shutOut: Promise<string>;
  healthy(): Promise<boolean>;
  /** Fires what is due, and waits for all work in flight. */
  settle(): Promise<void>;
  /** Finishes the work in flight and disconnects. The store stays open. */
  stop(): Promise<void>;
}

function createServices(
  parts: BotParts,
  { shardCount, shardIds }: Identity,
  connection: Connection,
  pictures: PictureMemory,
): Services {
  const { config, store, log, newSeed = randomSeed } = parts;
  const { client, tokens, clock, queue, heartbeat } = connection;
  const { now } = clock;
  const metrics = new Metrics();
  const engine = new Engine({
    store,
    gameOf,
    origins,
    shardCount,
    now,
    newSeed,
    outages: (shards) => heartbeat.outages(shards),
    wereUp: (shards, until) => heartbeat.wereUp(shards, until),
  });
  const writer = new MessageWriter({
    bot: client.rest,
    tokens,
    queue,
    pictures,
    store,
    now,
    application: () => applicationOf(client),
    upSince: () => heartbeat.lastLongOutageEnd(),
  });
  return {
    config,
    store,
    engine,
    crowds: new CrowdTaps(engine),
    sync: createMessageSync({ engine, writer, clock, log, metrics, shardIds }),
    writer,
    rest: client.rest,
    queue,
    log,
    metrics,
    clock,
    now,
    botUser: () => client.user?.id,
  };
}

/** Puts the parts together, logs in, and resolves once taps are being answered on every shard. */
export async function startBot(parts: BotParts): Promise<Bot> {
  const { config, commands, log, lease, signal } = parts;
  const store = lease?.guardedStore() ?? parts.store;
  const identity = parts.identity ?? (await identify(config));
  const { shardCount, shardIds } = identity;
  const leads = shardIds.includes(0);
  const steady = parts.clock ?? systemClock;
  const beforeWrite = (): Promise<void> | undefined =>
    !lease || lease.isCertain ? undefined : requireLease(lease, steady);
  const connection = new Connection({ config, identity, store, log, clock: steady, beforeWrite });
  const { client, clock, heartbeat, monitor } = connection;
  const pictures = new PictureMemory();
  const services = createServices({ ...parts, store }, identity, connection, pictures);
  const router = new Router(services, commands, { rest: connection.tokens, clock, pictures });
  const guilds = new GuildTracker(services, client, shardCount);
  const timers = await StoredTimers.create(services, identity, jobHandlers(services, guilds));
  const tasks = new IntervalTasks(clock, log);

  services.metrics.watchConnection({
    hears: () => shardIds.every((shard) => heartbeat.isUp(shard)),
    answers: () => monitor.canAnswer,
    posts: () => monitor.canPost,
    waitingWrites: () => connection.queue.length,
  });
  connection.onRecovery((shard) => timers.resume(shard));
  // The gateway's own event, because discord.js holds its version back until every shard is ready.
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (raw: APIInteraction) => {
    const incoming = parseInteraction(raw, services.botUser());
    if (!incoming) return;
    clock.notEarlierThan(incoming.createdAt);
    if (!lease || lease.isCertain) router.receive(incoming);
    else
      receiveUnderLease(incoming, lease, router, clock).catch((err) =>
        log.warn({ err }, 'An interaction could not be answered'),
      );
  });

  tasks.every(MINUTE, 'servers', () => guilds.save());
  tasks.every(BEAT, 'heartbeat', () => heartbeat.beat());
  if (lease) tasks.every(BEAT, 'lease', () => lease.renew());
  tasks.every(MINUTE, 'memory', async () => router.throttle.forgetRested(clock.now()));

  const idle = async (): Promise<void> => {
    await router.idle();
    await services.sync.idle();
    await guilds.idle();
  };
  const stopping = new AbortController();
  const stop = async (): Promise<void> => {
    stopping.abort();
    const timersStopped = Promise.all([tasks.stop(), timers.stop()]);
    await connection.close();
    // discord.js drops its token on closing, and the writes in flight still need it.
    client.rest.setToken(config.token);
    const finished = timersStopped.then(idle);
    await Promise.race([finished, wait(clock, HANDOVER_TIMEOUT)]);
    await lease?.release().catch((err) => log.warn({ err }, 'The lease was not released'));
    await finished;
    services.sync.stop();
  };
  const start = async (): Promise<boolean> => {
    await startSweeping(store, clock.now());
    const registered = await prepareLogin({
      rest: createRest(config, {}).setToken(config.token),
      shards: shardIds.length,
      commands: leads ? commands : undefined,
      clock,
      log,
      signal: stopping.signal,
    });
    stopping.signal.throwIfAborted();
    await connection.login();
    return registered;
  };

  let registered: boolean;
  try {
    signal?.throwIfAborted();
    const givenUp = new Promise<never>((_, reject) =>
      signal?.addEventListener('abort', () => reject(signal.reason)),
    );
    registered = await Promise.race([start(), givenUp]);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    services,
    identity,
    application: applicationOf(client),
    registered,
    shutOut: connection.shutOut,
    stop,
    healthy: async () =>
      shardIds.every((shard) => heartbeat.isUp(shard)) && monitor.canAnswer && monitor.canPost,
    async settle() {
      await tasks.idle();
      // A delivery can release a clock or store a job, and either can need another delivery.
      do await idle();
      while (await timers.drain());
      await idle();
    },
  };
}
