// The bot is asked only what it decided: who timed out, which questions counted, and for how many points.
// When each board showed, when each player tapped and when play was impossible are all seen from outside.
import { readScores } from '../../src/engine/crowd/records.ts';
import type { Session } from '../../src/engine/session.ts';
import { POINTS_FOR_RIGHT, pointsFor, type SheetRow } from '../../src/games/party/rules/scores.ts';
import type { PartyState } from '../../src/games/party/rules/state.ts';
import type { Result } from '../../src/scores/result.ts';
import { parseCustomId } from '../../src/screens/custom-id.ts';
import { GAMES } from './games.ts';
import type { Stage } from './stage.ts';
import type { Sighting, Story } from './witness.ts';

/** An answer that shows within a second is not given back, and two clocks never quite agree. */
const TOLERANCE = 1300;
/** How far the time that the bot puts on a result may be from the truth. */
const STAMP_ERROR = 2000;
/** With these a host leaves a question's clock alone. */
const HARMLESS_MOVES = ['start', 'next', 'void'];

const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(1)} s`;

/** Checks that nobody lost a turn, a question or speed points to time that they could not use. */
export class Fairness {
  readonly #stage: Stage;
  /** By party, round and player: their last tap, so that the one that counted was no later. */
  readonly #answeredAt = new Map<string, number>();
  /** By party: when its host paused, skipped, closed or stopped something. */
  readonly #steeredAt = new Map<string, number[]>();

  constructor(stage: Stage) {
    this.#stage = stage;
    const { app } = stage.discord;
    const use = app.use.bind(app);
    app.use = (user, message, control, picks) => {
      const sent = use(user, message, control, picks);
      this.#noteTap(user.id, control.custom_id ?? '');
      return sent;
    };
  }

  checkTimeout(story: Story, session: Session, result: Result, deal: number): void {
    const { fleet, record } = this.#stage;
    const limit = GAMES[session.game]?.duel?.turnLimit(session.state);
    if (result.kind !== 'duel' || result.reason !== 'timeout' || !limit) return;
    const sightings = story.sightings.filter((sighting) => sighting.deal === deal);
    const lastTurn = Math.max(...sightings.map(({ turn = -1 }) => turn));
    const ofTurn = sightings.filter(({ turn = -1, ended }) => turn === lastTurn && !ended);
    const endedAt = Math.min(sightings.find(({ ended }) => ended)?.at ?? Infinity, result.at + STAMP_ERROR);

    for (const [seat, { name, verdict }] of result.players.entries()) {
      if (verdict !== 'loss') continue;
      // A player whose board is gone is called in the channel, and has their turn from then.
      const isTheirs = ({ board }: Sighting): boolean =>
        story.disturbed || board === (story.boards.has(`seat${seat}`) ? `seat${seat}` : 'main');
      const shown = ofTurn.find(isTheirs);
      if (!shown && story.disturbed) continue;
      const usable = shown ? fleet.outages.usable(shown.shard, shown.at, endedAt) : 0;
      record.count('fair: timeouts checked');
      if (shown && usable < endedAt - shown.at) record.count('fair: timeouts across an outage');
      if (usable < limit - TOLERANCE)
        record.find('fair', `${name} lost a turn of ${seconds(limit)} after ${seconds(usable)}: ${story}`);
    }
  }

  async checkParty(story: Story, session: Session): Promise<void> {
    const { fleet, record, store } = this.#stage;
    const { counted, seconds: length } = session.state as PartyState;
    const limit = length * 1000;
    const rows = (await readScores<SheetRow>(store, session.id)).filter((row) => row !== null);
    for (const round of counted) {
      const question = `Question ${round} of ${story}`;
      const shown = story.sightings.find(({ turn, asks }) => turn === round && asks);
      if (!shown) {
        record.find('fair', `It counted, though nobody saw it. ${question}`);
        continue;
      }
      const usableUntil = (time: number): number => fleet.outages.usable(shown.shard, shown.at, time);

      for (const { id, name, points } of rows) {
        const [earned = 0, tappedAt] = [points[round], this.#answeredAt.get(`${story.id}:${round}:${id}`)];
        if (earned < POINTS_FOR_RIGHT || tappedAt === undefined) continue;
        const used = usableUntil(tappedAt);
        const owed = pointsFor({ elapsed: used + TOLERANCE }, 1, length);
        record.count('fair: speed points checked');
        if (used < tappedAt - shown.at) record.count('fair: speed points across an outage');
        if (earned < owed)
          record.find('fair', `${name} lost speed points: ${earned} for ${seconds(used)}. ${question}`);
      }

      const isPast = ({ turn = 0, asks, ended }: Sighting): boolean =>
        ended || turn > round || (turn === round && !asks);
      const closed = story.sightings.find((sighting) => sighting.at >= shown.at && isPast(sighting));
      if (!closed || this.#steeredAt.get(story.id)?.some((at) => at >= shown.at && at <= closed.at)) continue;
      // Any question but the first closes as soon as everyone has answered.
      const isAwaited = ({ points }: SheetRow): boolean =>
        points[round] === undefined && Object.keys(points).some((earlier) => Number(earlier) < round);
      if (round > 1 && !rows.some(isAwaited)) continue;
      const open = usableUntil(closed.at);
      record.count('fair: questions checked');
      if (open < closed.at - shown.at) record.count('fair: questions across an outage');
      if (open < limit - TOLERANCE)
        record.find('fair', `It was open for ${seconds(open)} of ${seconds(limit)}. ${question}`);
    }
  }

  #noteTap(player: string, customId: string): void {
    const target = parseCustomId(customId);
    if (target?.to === 'crowd' && target.verb === 'submit')
      this.#answeredAt.set(`${target.session}:${target.words[0]}:${player}`, Date.now());
    if (target?.to !== 'panel' || !this.#stage.witness.story(target.address.session).furthest?.crowd) return;
    if (target.action.kind === 'move' && HARMLESS_MOVES.includes(String(target.action.move[0]))) return;
    const { session } = target.address;
    this.#steeredAt.set(session, [...(this.#steeredAt.get(session) ?? []), Date.now()]);
  }
}
