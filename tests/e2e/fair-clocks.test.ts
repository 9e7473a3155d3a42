import { describe, expect, it, vi } from 'vitest';
import { pulseKey } from '../../src/engine/heartbeat.ts';
import { transact } from '../../src/store/transaction.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time.ts';
import { startParlor } from '../support/parlor.ts';
import { fireAt } from './play/battleship.ts';

const isQuestion = (seen) => seen.text.includes('Question 1 of') && seen.offers('A');
const shownDeadline = (message) => Number(/<t:(\d+):R>/.exec(message.text)[1]) * SECOND;

async function party(seconds, setUp = {}, options = {}) {
  const parlor = await startParlor(setUp);
  const { fox, sessionOf } = parlor;
  const { message: lobby } = await fox.command('quiz', {
    mode: 'party',
    pack: 'space',
    questions: 3,
    seconds,
    ...options,
  });
  await parlor.settle();
  const { id } = await sessionOf(lobby);
  const state = async () => (await parlor.bot().services.engine.read(id)).state;
  const answerRightly = async (player, question) => {
    await player.tap(question, 'ABCD'[(await state()).round.right]);
    await parlor.settle();
  };
  async function start() {
    await fox.tap(lobby, 'Start');
    const question = await fox.finds(isQuestion);
    await parlor.settle();
    return question;
  }
  return { ...parlor, lobby, state, start, answerRightly };
}

async function duel(game, options = {}) {
  const parlor = await startParlor();
  const { message } = await parlor.fox.command(game, { ...options, opponent: parlor.owl });
  await parlor.owl.tap(message, 'Accept');
  await parlor.settle();
  const status = async () => (await parlor.sessionOf(message)).status;
  return { ...parlor, message, status };
}

describe('a clock', () => {
  it('waits while REST fails with the gateway up, and then runs on', async () => {
    const { fox, owl, discord, advance, message, status, bot } = await duel('pairs', { cards: 12 });
    await advance(20 * SECOND);
    const recover = discord.faults.restDown();
    for (const player of [fox, owl]) void player.tap(message, '🎴').catch(() => undefined);
    await expect.poll(() => bot().healthy()).toBe(false);
    for (let step = 0; step < 5; step++) await advance(13 * SECOND);
    recover();
    await advance(15 * SECOND);
    expect(await bot().healthy()).toBe(true);
    await advance(20 * SECOND);
    expect(await status()).toBe('open');
    await advance(2 * MINUTE);
    expect(await status()).toBe('ended');
  });

  it('waits while the gateway is silent and REST answers', async () => {
    const { owl, discord, advance, start, state, answerRightly } = await party(10);
    const question = await start();
    const recover = discord.faults.gatewaySilent();
    for (let step = 0; step < 4; step++) await advance(20 * SECOND);
    recover();
    await advance(3 * SECOND);
    await advance(3 * SECOND);
    expect(await state()).toMatchObject({ phase: 'asking', round: { number: 1 } });
    await answerRightly(owl, question);
    await advance(10 * SECOND);
    expect(await state()).toMatchObject({ counted: [1], quiet: 0 });
  });

  it('counts no question that could not be posted', async () => {
    const { fox, discord, advance, lobby, state, bot, logs } = await party(10);
    const recover = discord.faults.fail('newMessage');
    await fox.tap(lobby, 'Start');
    for (let step = 0; step < 10; step++) await advance(4 * SECOND);
    expect(await state()).toMatchObject({ counted: [], round: { number: 1 } });
    expect(await bot().healthy()).toBe(false);
    expect(await bot().services.metrics.registry.metrics()).toContain('parlor_discord_up{ability="posts"} 0');
    expect(logs.filter(({ level }) => level === 40).map(({ msg }) => msg)).toEqual([
      expect.stringContaining('not delivered'),
    ]);

    recover();
    await advance(30 * SECOND);
    await fox.finds(isQuestion);
    expect(await bot().healthy()).toBe(true);
    await advance(9 * SECOND);
    expect((await state()).phase).toBe('asking');
    await advance(SECOND);
    expect((await state()).counted).toEqual([1]);
  });

  it('gives a delayed question its whole time from when it shows', async () => {
    const { fox, discord, clock, now, advance, settle, lobby, state } = await party(10);
    const stop = discord.faults.add({ kind: 'rate-limit', seconds: 0.05 }, { on: 'newMessage' });
    await fox.tap(lobby, 'Start');
    await expect.poll(() => discord.rest.log.some(({ status }) => status === 429)).toBe(true);
    clock.advance(7 * SECOND);
    stop();
    const question = await fox.finds(isQuestion);
    await settle();
    expect(shownDeadline(question)).toBe(now() + 10 * SECOND);
    await advance(9 * SECOND);
    expect((await state()).phase).toBe('asking');
    await advance(SECOND);
    expect((await state()).phase).toBe('revealed');
  });

  it('is not stopped by a count of answers that cannot be shown', async () => {
    const { owl, discord, advance, start, state, answerRightly } = await party(20);
    await answerRightly(owl, await start());
    const recover = discord.faults.fail('edit');
    await advance(4 * SECOND);
    await advance(15 * SECOND);
    recover();
    await advance(SECOND);
    expect((await state()).counted).toEqual([1]);
  });

  it('takes no speed points for a restart, and shows the new deadline at once', async () => {
    const { owl, bear, now, advance, restart, start, answerRightly } = await party(120);
    const question = await start();
    await advance(6 * SECOND);
    await answerRightly(owl, question);
    await restart(40 * SECOND);
    expect(shownDeadline(question)).toBe(now() + 114 * SECOND);
    await answerRightly(bear, question);
    await advance(114 * SECOND);
    expect(question.text).toMatch(/🥇.*Owl.*15.*\n🥇.*Bear.*15/);
  });

  it('takes no speed points for an outage that comes to light only after the answer', async () => {
    const { owl, bear, now, store, bot, advance, restart, start, answerRightly } = await party(20);
    const question = await start();
    await answerRightly(owl, question);
    const lastBeat = now();
    await advance(12 * SECOND);
    await answerRightly(bear, question);
    // As a process leaves it whose heartbeats were stuck behind a locked store, and which then died.
    await bot().stop();
    await transact(store, async (tx) => tx.put(pulseKey(0), { at: lastBeat, gaps: [] }));
    await restart();
    await advance(20 * SECOND);
    expect(question.text).toMatch(/🥇.*(Owl|Bear).*15.*\n🥇.*(Owl|Bear).*15/);
  });

  it('takes none either if the answer that waited out the outage closes the question', async () => {
    const { fox, owl, clock, advance, start, answerRightly } = await party(20);
    const first = await start();
    for (const player of [fox, owl]) await answerRightly(player, first);
    await advance(20 * SECOND);
    await advance(20 * SECOND);
    const second = await owl.finds((seen) => seen.text.includes('Question 2 of') && seen.offers('A'));
    await answerRightly(fox, second);
    // Time passes, and no heartbeat is stored.
    clock.stall(12 * SECOND);
    await answerRightly(owl, second);
    await second.until(/🥇.*(Owl|Fox).*30.*\n🥇.*(Owl|Fox).*30/);
  });

  it('of a duel shows its new deadline at once after a restart', async () => {
    const { now, restart, message } = await duel('rps');
    await restart(40 * SECOND);
    expect(shownDeadline(message)).toBe(now() + MINUTE);
  });

  it.each([20 * SECOND, -20 * SECOND])(
    'tells fast answers from slow ones on a host that is %i ms off',
    async (skew) => {
      const { owl, bear, now, advance, start, answerRightly } = await party(20, { skew });
      const question = await start();
      expect(shownDeadline(question)).toBe(now() + 20 * SECOND);
      await answerRightly(owl, question);
      await advance(16 * SECOND);
      await answerRightly(bear, question);
      await advance(4 * SECOND);
      expect(question.text).toMatch(/Owl.*15.*\n.*Bear.*11/);
    },
  );

  it('lets taps and a countdown go on after the host’s steps back ten minutes', async () => {
    const { fox, advance } = await startParlor({ config: { maxTapsPerSecond: 1 } });
    const { message } = await fox.command('rpsls');
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 10 * MINUTE);
    for (let round = 0; round < 2; round++) {
      expect((await (await fox.tap(message, 'Rock')).content()).privately).toEqual([]);
      expect(message.offers('Rock')).toBe(false);
      for (let step = 0; step < 3; step++) await advance(SECOND);
      expect(message.offers('Rock')).toBe(true);
    }
  });

  it('is not harmed by a heartbeat stored under a clock that was an hour ahead', async () => {
    const { fox, store, bot, now, restart, advance, sessionOf } = await startParlor();
    await bot().stop();
    const pulse = { at: now() + HOUR, gaps: [[now(), now() + HOUR]] };
    await transact(store, async (tx) => tx.put(pulseKey(0), pulse));
    await restart(4 * SECOND);
    const { message } = await fox.command('pairs', { cards: 12 });
    await fox.tap(message, 'Start');
    const startedAt = now();
    await advance(7 * SECOND);
    await (await fox.tap(message, '🎴')).content();
    expect((await sessionOf(message)).state.clockFrom).toBe(startedAt);
  });
});

describe('eight days down', () => {
  it('are not idleness, and no challenge or offer of a rematch lapses', async () => {
    const { fox, owl, bear, hare, message: ended, restart, advance, bot, sessionOf } = await duel('rps');
    await bot().services.engine.giveUp((await sessionOf(ended)).id, owl.id);
    await ended.until((seen) => seen.offers('Play again'));
    await fox.tap(ended, 'Play again');
    const { message: solo } = await bear.command('rpsls');
    const { message: challenge } = await bear.command('pairs', { opponent: hare });
    await restart(8 * DAY);
    await advance(9 * MINUTE);

    await (await hare.tap(challenge, 'Accept')).content();
    await (await owl.tap(ended, 'Play again')).content();
    for (const game of [solo, challenge, ended]) expect((await sessionOf(game)).status).toBe('open');
    await advance(7 * DAY + HOUR);
    expect((await sessionOf(solo)).closure).toBe('idle');
  });
});

describe('a duellist whose private board cannot be edited', () => {
  async function cutOff() {
    const parlor = await startParlor();
    const { fox, owl, world, settle } = parlor;
    const players = [fox, owl];
    for (const player of players) player.closeDms();
    const { message: table } = await fox.command('battleship', { size: 5, opponent: owl });
    await owl.tap(table, 'Accept');
    await settle();
    const boards = [];
    for (const player of players) boards.push(await (await player.tap(table, 'My board')).whisper());
    for (const [seat, player] of players.entries()) await player.tap(boards[seat], 'Start');
    await settle();
    const { turn } = (await parlor.sessionOf(table)).state;
    const waiting = players[1 - turn];
    world.expireTokens(waiting.user);
    await parlor.advance(80 * SECOND);
    await fireAt(players[turn], boards[turn], 'A1');
    await settle();
    const alerts = () => waiting.sees().filter((seen) => seen.matches('cannot reach your board'));
    return { ...parlor, table, waiting, alerts };
  }

  it('is pinged in public, and has the whole turn', async () => {
    const { waiting, alerts, advance, settle } = await cutOff();
    expect(alerts().map(({ pings, ephemeral }) => [pings, ephemeral])).toEqual([[[waiting.id], false]]);
    await advance(89 * SECOND);
    await (await waiting.tap(alerts()[0], 'My board')).whisper('Your shot');
    await settle();
    expect(alerts()).toEqual([]);
  });

  it('cannot stall the duel by that', async () => {
    const { table, advance, sessionOf } = await cutOff();
    await advance(90 * SECOND);
    expect((await sessionOf(table)).ending.result.reason).toBe('timeout');
  });
});
