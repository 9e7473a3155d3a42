import { isDeepStrictEqual } from 'node:util';
import type { Verdict } from '../../src/engine/contract.ts';
import { readScores } from '../../src/engine/crowd/records.ts';
import type { Session } from '../../src/engine/session.ts';
import { sessionKey } from '../../src/engine/session-record.ts';
import { readEndlessScore } from '../../src/games/rpsls/endless-score.ts';
import type { Match } from '../../src/games/rpsls/rules/match.ts';
import { CAPS } from '../../src/scores/points.ts';
import { gamesIn, type WinLoss } from '../../src/scores/profile.ts';
import { GLOBAL } from '../../src/scores/rows.ts';
import { playerResults, readResult } from '../../src/scores/save-result.ts';
import { readStats } from '../../src/scores/stats.ts';
import { keysIn, readRecords } from '../../src/store/listing.ts';
import { playerIndex } from '../../src/store/store.ts';
import { DAY } from '../../src/time.ts';
import type { Fairness } from './fairness.ts';
import { PARTY, type Parties } from './party.ts';
import { LONG_PATIENCE, rescue } from './play.ts';
import type { Player } from './player.ts';
import { ENDED, pointsIn } from './reading.ts';
import { type Stage, until } from './stage.ts';
import { finish } from './table.ts';
import type { Story } from './witness.ts';

const COLUMNS: Record<Verdict, keyof WinLoss> = { win: 'wins', draw: 'ties', loss: 'losses' };

/** Finishes whatever /games still lists for the players at one table. */
export async function clearTable(players: Player[], parties: Parties): Promise<void> {
  for (const player of players) {
    for (;;) {
      const story = (await player.openGames()).find((open) => !open.story.endless)?.story;
      if (!story) break;
      if (story.over || !story.furthest) await rescue(player, story);
      if (story.game === PARTY) await parties.hold(player, [], story);
      else await finish(story, player);
    }
  }
}

/** Every board of a finished game must show its ending, unless something was done to the game's messages. */
export async function checkLastBoards(stage: Stage): Promise<void> {
  const lags = ({ boards, closed, disturbed, endless, furthest }: Story): boolean =>
    !closed &&
    !disturbed &&
    !endless &&
    !furthest?.crowd &&
    [...boards.values()].some(
      ({ message, latest }) =>
        !message.ephemeral && (latest.progress < ENDED || latest.deal !== furthest?.deal),
    );
  const lagging = [...stage.witness.stories.values()].filter(lags);
  const limit = stage.fleet.healthyTime + LONG_PATIENCE;
  await until(stage, () => !lagging.some(lags) || stage.fleet.healthyTime > limit);
  for (const story of lagging.filter(lags)) stage.record.find('dead', `It never showed its end: ${story}`);
}

/** Holds each deal's stored results against the ending that was shown. */
async function checkDeals(stage: Stage, story: Story, session: Session, fairness: Fairness): Promise<void> {
  const { store, record } = stage;
  for (let deal = 1; deal <= session.generation; deal++) {
    const stored = await Promise.all(
      session.players.map(({ id }) => readResult(store, `${story.id}-${deal}`, id)),
    );
    const shown = pointsIn(story.endings.get(deal)?.text ?? '');
    const hasEnded = deal === session.generation && session.ending && !session.ending.result.unscored;
    const isOwed = hasEnded || shown.some((points) => points > 0) || stored.some(Boolean);
    if (isOwed && !stored.every(Boolean))
      record.find('once', `Deal ${deal} ended, but did not count: ${story}`);
    const paid = stored.map((each) => each?.award.points);
    if (shown.length === paid.length && isOwed && !isDeepStrictEqual(shown, paid))
      record.find('once', `Deal ${deal} showed ${shown} points, and paid ${paid}: ${story}`);
    if (stored[0]) fairness.checkTimeout(story, session, stored[0].result, deal);
  }
  if (story.endings.has(session.generation) && session.status === 'open')
    record.find('lost', `It showed its end, but is still open: ${story}`);
}

async function checkPayout({ store, record }: Stage, story: Story, { id, ending }: Session): Promise<void> {
  if (!ending || ending.result.unscored) return;
  for (const row of await readScores(store, id)) {
    if (row && !(await readResult(store, ending.result.id, row.id)))
      record.find('once', `${row.name} was never paid for ${story}`);
  }
}

/** Checks every game that anyone saw. Returns each player's rounds of endless play. */
export async function checkGames(stage: Stage, fairness: Fairness): Promise<Map<string, number>> {
  const { store, record, witness } = stage;
  const endlessRounds = new Map<string, number>();
  for (const story of witness.stories.values()) {
    const session = await store.get(sessionKey(story.id));
    if (!session) {
      record.find('lost', `It was shown, but is not stored: ${story}`);
      continue;
    }
    if (session.game === PARTY)
      await Promise.all([fairness.checkParty(story, session), checkPayout(stage, story, session)]);
    else if (session.kind === 'party') await checkPayout(stage, story, session);
    else await checkDeals(stage, story, session, fairness);
    const [player = ''] = story.seats;
    if (story.endless)
      endlessRounds.set(player, (endlessRounds.get(player) ?? 0) + (session.state as Match).round - 1);
    if (session.status !== 'ended') continue;
    if (session.origin) record.count(`finished: ${session.origin.kind}`);
    if (!session.location.reachable) record.count('finished: where Parlor cannot post');
    if ((session.state as { pace?: string }).pace === 'slow') record.count('finished: slow duel');
  }
  return endlessRounds;
}

/** A player's totals must be the sum of their results, each taken once. */
export async function checkTotals(player: Player, endlessRounds: number, startedAt: number): Promise<void> {
  const { record, store } = player.stage;
  const { id } = player.person;
  const keys = (await keysIn(store, playerIndex(id))).filter((key) => playerResults.partsOf(key)?.[1] === id);
  const results = await readRecords(
    store,
    playerResults,
    keys.map((key) => ({ key })),
  );
  const { profile, points } = await readStats(store, id, GLOBAL);
  const compare = (what: string, summed: unknown, total: unknown): void => {
    if (isDeepStrictEqual(summed, total)) return;
    record.find(
      'once',
      `${player.name}, ${what}: ${JSON.stringify(summed)} in all, but ${JSON.stringify(total)} counted`,
    );
  };

  for (const game of new Set([
    ...results.map(({ result }) => result.game),
    ...Object.keys(profile?.games ?? {}),
  ])) {
    const summed: WinLoss = { wins: 0, ties: 0, losses: 0 };
    for (const { result } of results.filter((each) => each.result.game === game))
      summed[COLUMNS[result.players.find((each) => each.id === id)?.verdict ?? 'draw']]++;
    const { wins = 0, ties = 0, losses = 0 } = profile?.games[game] ?? {};
    compare(game, summed, { wins, ties, losses });
    record.count(`results: ${game}`, gamesIn(summed));
  }
  record.count('results checked', results.length);

  const partyPoints = results
    .filter(({ result }) => result.kind === 'party')
    .map(({ award }) => award.points);
  for (const told of player.parties.filter((each) => each !== undefined)) {
    const place = partyPoints.indexOf(told.points);
    if (place < 0)
      record.find('once', `${player.name} was told of ${told.points} points for a party, and not paid.`);
    else partyPoints.splice(place, 1);
  }

  const endless = await readEndlessScore(store, id);
  compare('endless rounds', endlessRounds, gamesIn(endless));
  record.count('endless rounds checked', endlessRounds);
  const wereCapsLifted = Math.floor(startedAt / DAY) !== Math.floor(Date.now() / DAY);
  const paid = results.reduce((sum, { award }) => sum + award.points, Math.min(endless.wins, CAPS.endless));
  if (!wereCapsLifted) compare('points', paid, points?.score ?? 0);
}
