import { THROWS } from '../../src/games/rpsls/rules/throws.ts';
import { Seen } from '../../tests/support/person.ts';
import { LONG_PATIENCE, rescue } from './play.ts';
import type { Player } from './player.ts';
import { commandButtons, sessionIn } from './reading.ts';
import type { Stage } from './stage.ts';
import { moves } from './tactics.ts';

interface Round {
  tapped: Set<Player>;
  /** The throw that each player was told is locked in. */
  locked: Map<Player, string>;
  /** As the reveal showed them, by throw. */
  counts?: Record<string, number>;
}

const LOBBY_PATIENCE = 20_000;
const THROW_NAME = THROWS.join('|');

const newestScreen = ({ person, channel }: Player): Seen | undefined =>
  person.sees(channel).findLast((message) => !message.ephemeral && !message.thinking);

/** Runs last one standing, and holds each reveal against the throws that were confirmed. */
export class LastOneStanding {
  readonly #stage: Stage;
  readonly #host: Player;
  readonly #guests: Player[];
  readonly #rounds = new Map<string, Round>();

  constructor(stage: Stage, host: Player, guests: Player[]) {
    this.#stage = stage;
    this.#host = host;
    this.#guests = guests;
    stage.discord.world.on('message', (raw) => this.#noteReveal(new Seen(raw)));
  }

  async keepHosting(): Promise<void> {
    let hosting = true;
    const attending = this.#guests.map(async (guest) => {
      while (hosting) await this.#attend(guest);
    });
    while (await this.#preside(this.#host));
    hosting = false;
    await Promise.all(attending);
  }

  conclude(): void {
    const { record } = this.#stage;
    for (const [name, { tapped, locked, counts }] of this.#rounds) {
      if (!counts) continue;
      const confirmed = [...locked.values()];
      const account = `Round ${name} showed ${JSON.stringify(counts)}; ${tapped.size} tapped, and ${confirmed} were confirmed.`;
      const isMissing = (thrown: string): boolean =>
        (counts[thrown] ?? 0) < confirmed.filter((each) => each === thrown).length;
      if (confirmed.some(isMissing)) record.find('lost', account);
      if (Object.values(counts).reduce((sum, count) => sum + count) > tapped.size)
        record.find('once', account);
      record.count('last one standing: throws checked', locked.size);
    }
  }

  /** False once the faults have stopped and the last game is over. */
  async #preside(host: Player): Promise<boolean> {
    const { dice, stage } = host;
    await host.think();
    const screen = newestScreen(host);
    const [start] = screen ? moves(screen, 'start') : [];
    if (screen && start && dice.chance(0.2)) await host.jab(screen, start, []);
    const looksLive =
      screen && commandButtons(screen, 'c:').length > 0 && commandButtons(screen, 'c:again').length === 0;
    const story = looksLive ? stage.witness.story(sessionIn(screen) ?? '') : undefined;
    const stillFor = story ? stage.fleet.healthyTime - story.writtenAt : Infinity;
    if (stillFor < LONG_PATIENCE) return stage.phase !== 'over';

    const [open] = await host.openGames();
    if (story && !open && !story.disturbed) stage.record.find('dead', `${story}\n${screen}`);
    // Its lobby has been deleted or is no longer the newest message, and would otherwise wait for half an hour.
    const isOutOfSight =
      open && (open.story.disturbed || stage.fleet.healthyTime - open.story.writtenAt > LOBBY_PATIENCE);
    if (isOutOfSight) await rescue(host, open.story);
    if (open) return stage.phase !== 'over';
    if (stage.phase !== 'storm') return false;
    await host.hears(await host.command(dice.pick(['rpsls', 'rps']) ?? 'rps', { mode: 'party' }));
    return true;
  }

  async #attend(guest: Player): Promise<void> {
    await guest.think();
    const screen = newestScreen(guest);
    if (!screen) return;
    const [join] = commandButtons(screen, 'c:join');
    if (join) return void (await guest.tap(screen, join));
    const buttons = commandButtons(screen, 'c:submit');
    const button = guest.dice.pick(buttons);
    // A guest who takes their time keeps a round open for long enough to meet an outage.
    if (!button || guest.dice.chance(0.6)) return;
    const [, , , session = '', number = ''] = button.customId?.split(':') ?? [];
    const { tapped, locked } = this.#round(session, Number(number));
    if (locked.has(guest)) return;
    tapped.add(guest);
    for (const answer of await guest.jab(screen, button, buttons)) {
      const receipt = await guest.hears(answer, /🔒/);
      const thrown = receipt?.text.toLowerCase().match(THROW_NAME)?.[0];
      if (!thrown) continue;
      if (thrown !== (locked.get(guest) ?? thrown))
        this.#stage.record.find(
          'lost',
          `${guest.name} had two throws locked in, in round ${number} of ${session}.`,
        );
      locked.set(guest, thrown);
    }
  }

  #noteReveal(message: Seen): void {
    const counts = [...message.text.toLowerCase().matchAll(new RegExp(`(${THROW_NAME}) ×(\\d+)`, 'g'))];
    const reading = counts.length > 0 && this.#stage.witness.read(message);
    if (reading)
      this.#round(reading.session, reading.turn ?? 0).counts = Object.fromEntries(
        counts.map(([, thrown, count]) => [thrown, Number(count)]),
      );
  }

  #round(session: string, number: number): Round {
    const name = `${number} of ${session}`;
    const round = this.#rounds.get(name) ?? { tapped: new Set(), locked: new Map() };
    this.#rounds.set(name, round);
    return round;
  }
}
