import { setTimeout as sleep } from 'node:timers/promises';
import { SHORT_LOBBY } from '../../src/events/schedules/run.ts';
import { type Activity, readSchedule, type ScheduleRef } from '../../src/events/schedules/schedule.ts';
import type { Message, Role } from '../../src/playground/discord/model.ts';
import { Seen } from '../../tests/support/person.ts';
import { Player } from './player.ts';
import { commandButtons } from './reading.ts';
import { type Stage, until } from './stage.ts';

/** A job that dies with its process waits 30 s, and may then fail and wait again. */
const PATIENCE = 150_000;
/** A lobby that opens late stays open this long, and each kill gives it back the time since the last heartbeat. */
const LOBBY_PATIENCE: number = SHORT_LOBBY + PATIENCE;
const GUESTS = 3;
/** Nobody joins the quiz, so that its channel is soon free for the next. */
const WHEN = { question: 'in 3 seconds', winners: 'in 3 seconds', quiz: 'in 45 seconds' } as const;
type Kind = keyof typeof WHEN & Activity;

interface Saved extends ScheduleRef {
  screen: Seen;
}

/** One kind of schedule, in a server of its own, so that every public message there is one of its occurrences. */
class Venue {
  readonly #stage: Stage;
  readonly #what: Kind;
  readonly #host: Player;
  readonly #guests: Player[];
  readonly #role: Role;
  /** Deleted ones too. */
  readonly #posts = new Set<Message>();
  /** A reminder that an outage delays until the start is rightly dropped, so there may be fewer. */
  readonly #reminders = new Set<Message>();
  #expected = 0;

  constructor(stage: Stage, what: Kind) {
    const { world } = stage.discord;
    const server = world.addServer(`Scheduled ${what}`);
    const channel = world.firstChannel(server);
    this.#stage = stage;
    this.#what = what;
    this.#host = new Player(stage, `Host of ${what}`, channel);
    this.#guests = Array.from(
      { length: GUESTS },
      (_, at) => new Player(stage, `Guest ${at} of ${what}`, channel),
    );
    this.#role = Object.assign(world.addRole(server, 'Regulars'), { mentionable: true });
    world.join(this.#host.person.user, server, [world.addRole(server, 'Managers', 'ManageGuild')]);
    world.grantBot(server, 'CreateEvents');
    world.on('message', (message) => {
      if (message.channel !== channel || message.viewer) return;
      (message.pings.length > 0 ? this.#reminders : this.#posts).add(message);
    });
  }

  async keepScheduling(): Promise<void> {
    do {
      const saved = await this.#save();
      const post = saved && (await this.#awaitPost());
      if (!post) return;
      this.#stage.record.count(`scheduled: ${this.#what}`);
      if (this.#what === 'question') await this.#answerAndReveal(saved, post);
      if (this.#what === 'quiz')
        await this.#await(
          'was never called off',
          () => post.deleted || post.matches('Nobody came'),
          LOBBY_PATIENCE,
        );
    } while (this.#stage.phase === 'storm');
  }

  conclude(): void {
    this.#stage.record.count('scheduled: reminders', this.#reminders.size);
    if (Math.max(this.#posts.size, this.#reminders.size) <= this.#expected) return;
    const posts = [...this.#posts, ...this.#reminders].map((post) => new Seen(post)).join('\n---\n');
    this.#stage.record.find(
      'schedules',
      `${this.#expected} ${this.#what} posts were due, but came:\n${posts}`,
    );
  }

  async #runsOf(ref: ScheduleRef): Promise<number | undefined> {
    while (this.#stage.phase !== 'over') {
      const schedule = await readSchedule(this.#stage.store, ref).catch(() => 'store down' as const);
      if (schedule !== 'store down') return schedule?.runs;
      await sleep(200);
    }
    return undefined;
  }

  async #save(): Promise<Saved | undefined> {
    const host = this.#host;
    const options = {
      what: this.#what,
      when: WHEN[this.#what],
      repeat: 'once',
      ...(this.#what === 'quiz' && { role: this.#role.id }),
    };
    let screen: Seen | undefined;
    while (!screen?.offers('Save') && this.#stage.phase !== 'over') {
      await host.think();
      screen = await host.hears(await host.command('schedule add', options));
    }
    const [save] = screen ? commandButtons(screen, 'schedule:save') : [];
    if (!screen || !save) return undefined;
    const saved = { screen, server: host.channel.server?.id ?? '', id: save.customId?.split(':')[3] ?? '' };
    while ((await this.#runsOf(saved)) === undefined && this.#stage.phase !== 'over') {
      await host.think();
      await host.jab(screen, save, []);
    }
    return saved;
  }

  async #await(what: string, hasHappened: () => boolean, patience = PATIENCE): Promise<boolean> {
    const { fleet, record } = this.#stage;
    const limit = fleet.healthyTime + patience;
    await until(this.#stage, () => hasHappened() || fleet.healthyTime > limit);
    if (!hasHappened()) record.find('schedules', `A scheduled ${this.#what} ${what}.`);
    return hasHappened();
  }

  async #awaitPost(): Promise<Seen | undefined> {
    this.#expected++;
    const hasCome = await this.#await('was never posted', () => this.#posts.size >= this.#expected);
    const newest = [...this.#posts].at(-1);
    return hasCome && newest ? new Seen(newest) : undefined;
  }

  async #answerAndReveal(saved: Saved, question: Seen): Promise<void> {
    const { record } = this.#stage;
    const receipts = await Promise.all(
      this.#guests.map(async (guest) => {
        await guest.think();
        return guest.hears(await guest.tap(question, 'A'), /🔒/);
      }),
    );
    // The id of `Run now` after one run, whether or not the screen has come to show it.
    const runNow = `1:schedule:run:${saved.id}:1`;
    while ((await this.#runsOf(saved)) === 1) {
      await this.#host.think();
      await this.#host.person.tapId(saved.screen, runNow, { wait: false }).catch(() => undefined);
    }
    const reveal = await this.#awaitPost();
    if (!reveal) return;
    const counted = Number(/of (\d+) had it/.exec(reveal.text)?.[1] ?? 0);
    const confirmed = receipts.filter(Boolean).length;
    if (counted < confirmed) record.find('lost', `${confirmed} answers were confirmed, but came:\n${reveal}`);
    record.count('answers to a question of the day checked', confirmed);
  }
}

/** Has hosts schedule one thing after another, and checks that each is posted once. */
export class Schedules {
  readonly #venues: Venue[];

  constructor(stage: Stage) {
    this.#venues = (Object.keys(WHEN) as Kind[]).map((what) => new Venue(stage, what));
  }

  async keepScheduling(): Promise<void> {
    await Promise.all(this.#venues.map((venue) => venue.keepScheduling()));
  }

  conclude(): void {
    for (const venue of this.#venues) venue.conclude();
  }
}
