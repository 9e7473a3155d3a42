import { describe, expect, it } from 'vitest';
import { readScorecard } from '../../src/events/daily/attempts.ts';
import { puzzles } from '../../src/events/daily/puzzles.ts';
import { bits } from '../../src/playground/discord/permissions.ts';
import { removeFromBoard, resetBoard } from '../../src/scores/clearing.ts';
import { findProfile } from '../../src/scores/profile.ts';
import { listRecordBooks } from '../../src/scores/record-books.ts';
import { changePreferences } from '../../src/settings/preferences.ts';
import { changeSettings, readSettings } from '../../src/settings/settings.ts';
import { playerIndex } from '../../src/store/store.ts';
import { transact } from '../../src/store/transaction.ts';
import { DAY, HOUR } from '../../src/time.ts';
import { startParlor } from '../support/parlor.ts';
import { clearTable, hubOf, openPuzzle, playQuiz, sinkFleet } from './play/daily.ts';
import { answer, press } from './play/quiz.ts';
import { filesWith } from './play/traces.ts';

const BEST = 100 * puzzles.length;
const NOON = { at: '2027-03-10T12:00:00Z' };

const elsewhere = ({ world }) => ({ in: world.firstChannel(world.addServer('Elsewhere')) });
const boardOf = async (player, where = {}) =>
  (await press(player, await hubOf(player, where), 'Today’s board')).message;

describe('/daily', { timeout: 60_000 }, () => {
  it('is played privately in the channel, scored, and shared once without spoilers', async () => {
    const parlor = await startParlor(NOON);
    const { fox, owl, store, advance, restart } = parlor;
    await transact(store, (tx) => changePreferences(tx, fox.id, { textBoards: true }));
    expect((await hubOf(fox)).labels).toEqual([...puzzles.map(() => 'Play'), 'Today’s board']);
    const quiz = await playQuiz(parlor, fox, 3);
    expect(quiz.labels).toEqual(['Today’s puzzles']);
    expect(quiz.text).toMatch(/Score 60[\s\S]*Score: 60 of 100/);

    const pairs = await openPuzzle(fox, 'pairs');
    expect(pairs.menus).toEqual([]);
    await press(fox, pairs, 'Start');
    expect(pairs.labels).not.toContain('Reset');
    await advance(40_000);
    await clearTable(parlor, fox, pairs);
    const { score, run } = (await readScorecard(store, '2027-03-10', fox.id)).attempts.pairs.finish;
    expect(run.milliseconds).toBeGreaterThanOrEqual(40_000);
    expect(score).toBe(100 - Math.floor(run.milliseconds / 2000));

    const sea = await openPuzzle(fox, 'battleship');
    await restart();
    await sinkFleet(parlor, fox, sea, 2);
    expect(sea.text).toContain('Score: 98 of 100');
    expect(fox.dms).toEqual([]);
    expect(owl.sees()).toEqual([]);

    const hub = await (await fox.tap(sea, 'Today’s puzzles')).whisper();
    expect(hub.text).toMatch(/★★★☆☆ \*\*60\*\* · 3 of 5 right[\s\S]*\*\*98\*\* · 19 shots/);
    expect(hub.text).toContain(`Score: ${158 + score} of ${BEST}`);
    expect(await listRecordBooks(store, 'global', '*')).toEqual([]);
    expect((await findProfile(store, fox.id)).bests).toEqual([]);

    const taps = await Promise.all([fox.tap(hub, 'Share'), fox.tap(hub, 'Share')]);
    await parlor.settle();
    expect(taps.flatMap((tap) => tap.privately).map(({ text }) => text)).toEqual([
      expect.stringContaining('already shared'),
    ]);
    const [shared, ...more] = owl.sees();
    expect(more).toEqual([]);
    expect(shared.pictures).toEqual([]);
    expect(shared.text.replace(/^(🃏.*|.*Not played)\n/gmu, '')).toBe(
      [
        '### 📅 Fox’s daily puzzles',
        '-# March 10, 2027',
        '🧠 ★★★☆☆ **60** · 3 of 5 right',
        '🚢 ★★★★★ **98** · 19 shots',
        `**Score: ${158 + score} of ${BEST}**`,
        '🔥 1 day in a row',
      ].join('\n'),
    );
    expect((await hubOf(fox)).offers('Shared')).toBe(false);
    expect((await (await owl.tap(shared, 'Today’s puzzles')).whisper()).text).toContain(
      `Score: 0 of ${BEST}`,
    );
  });

  it('deals everyone the same puzzles whatever they tap, and others tomorrow or on another install', async () => {
    const parlor = await startParlor(NOON);
    async function dealt({ sessionOf }, player, hintsFrom, where = {}) {
      const quiz = await openPuzzle(player, 'quiz', where);
      await press(player, quiz, 'Start');
      const questions = [];
      for (let number = 1; number <= 5; number++) {
        if (number >= hintsFrom) await press(player, quiz, 'Hint');
        const { question, choices, hint } = (await sessionOf(quiz)).state.asked;
        questions.push({ question, choices, hint: number === 5 && hint });
        await answer({ sessionOf }, player, quiz);
        await press(player, quiz, 'Next');
      }
      const { deck } = (await sessionOf(await openPuzzle(player, 'pairs', where))).state;
      const { sides } = (await sessionOf(await openPuzzle(player, 'battleship', where))).state;
      return [questions, deck, sides];
    }
    const first = await dealt(parlor, parlor.fox, 1);
    await parlor.restart();
    expect(await dealt(parlor, parlor.owl, 5, elsewhere(parlor))).toEqual(first);

    const other = await startParlor(NOON);
    await parlor.advance(DAY);
    for (const others of [await dealt(other, other.fox, 5), await dealt(parlor, parlor.fox, 5)]) {
      for (const [at, puzzle] of others.entries()) expect(puzzle).not.toEqual(first[at]);
    }
  });

  it('allows one attempt through races, other servers, giving up and restarts', async () => {
    const parlor = await startParlor(NOON);
    const { fox, restart, bot, advance } = parlor;
    const [here, there] = [await hubOf(fox), await hubOf(fox, elsewhere(parlor))];
    const play = async (hub, puzzle) => (await fox.tapId(hub, `1:daily:play:${puzzle}`)).whisper();

    await Promise.all([play(here, 'quiz'), play(there, 'quiz'), play(here, 'quiz')]);
    expect(await bot().services.engine.openGames(fox.id)).toHaveLength(1);
    const quiz = await (await fox.tap(await hubOf(fox), 'Resume')).whisper();
    // Otherwise a write that the races left may show the next move, in place of the tap's own answer.
    await parlor.settle();
    await press(fox, quiz, 'Start');
    expect(quiz.offers('Quit')).toBe(false);
    await fox.tap(await (await fox.command('games')).whisper(), 'Quit');
    await press(fox, await play(there, 'battleship'), 'Resign');
    await press(fox, await play(here, 'pairs'), 'Start');
    await advance(136_000);
    await restart();

    for (const puzzle of ['quiz', 'pairs', 'battleship']) {
      for (const hub of [here, there]) expect((await play(hub, puzzle)).text).toContain('one attempt');
    }
    expect(await bot().services.engine.openGames(fox.id)).toEqual([]);
    expect(here.text).toMatch(/Given up[\s\S]*Out of time[\s\S]*Given up[\s\S]*Score: 0 of/);
  });

  it('turns the day at midnight in the server’s time zone, and scores a game for the day it began', async () => {
    const parlor = await startParlor({ at: '2027-03-10T14:59:00Z' });
    const { fox, store, world, advance } = parlor;
    await transact(store, (tx) => changeSettings(tx, world.server.id, { timeZone: 'Asia/Tokyo' }));
    expect((await hubOf(fox)).text).toContain(`<t:${Date.parse('2027-03-10T15:00:00Z') / 1000}:R>`);
    const pairs = await openPuzzle(fox, 'pairs');
    await advance(60_000);
    await press(fox, pairs, 'Start');
    await clearTable(parlor, fox, pairs);

    expect((await hubOf(fox)).text).toMatch(/March 11[\s\S]*Score: 0 of[\s\S]*keep your streak/);
    expect((await hubOf(fox, { in: fox.dm })).text).toMatch(/March 10[\s\S]*★/);
    const board = await boardOf(fox);
    expect(board.text).toContain('going spare');
    await press(fox, board, 'Yesterday');
    expect(board.text).toMatch(/March 10[\s\S]*Fox/);
  });

  it('keeps a streak until a day is missed, and clears forgotten puzzles and old days away', async () => {
    const parlor = await startParlor(NOON);
    const { fox, advance, bot, store } = parlor;
    await openPuzzle(fox, 'pairs');
    await playQuiz(parlor, fox, 0);
    await advance(DAY);
    await playQuiz(parlor, fox);
    expect((await hubOf(fox)).text).toContain('2 days in a row');
    await advance(2 * DAY);
    expect((await hubOf(fox)).text).toMatch(/start a streak[\s\S]*Longest streak: 2 days/);
    await playQuiz(parlor, fox);
    expect((await hubOf(fox)).text).toContain('1 day in a row');
    expect(await bot().services.engine.openGames(fox.id)).toEqual([]);

    await press(fox, await (await fox.command('privacy')).whisper(), 'Hide me');
    await advance(7 * DAY);
    await bot().settle();
    const kept = await store.range(playerIndex(fox.id), { limit: 100 });
    expect(kept.map(({ key }) => key).filter((key) => key.includes('daily'))).toEqual([
      `daily-streak:${fox.id}`,
    ]);
  });

  it('ranks the day in each server and worldwide, with ties, and without hidden players', async () => {
    const parlor = await startParlor(NOON);
    const { fox, owl, bear, hare } = parlor;
    await press(hare, await (await hare.command('privacy')).whisper(), 'Hide me');
    await playQuiz(parlor, fox, 4);
    await playQuiz(parlor, owl, 4);
    await playQuiz(parlor, hare, 1);
    await playQuiz(parlor, bear, 5, elsewhere(parlor));

    const board = await boardOf(fox);
    expect(board.text).toMatch(/3 players\n🥇 Owl · 80\n🥇 \*\*Fox · 80\*\* 👈\n🥉 Hare · 20$/u);
    await press(owl, await (await owl.command('privacy')).whisper(), 'Hide me');
    await press(fox, board, 'Worldwide');
    expect(board.text).toMatch(/2 players\n🥇 Bear · 100\n🥈 \*\*Fox · 80\*\* 👈$/u);
    expect((await boardOf(owl, { in: owl.dm })).text).toMatch(/Fox · 80\n-# You are hidden/);
    await press(fox, board, 'Back');
    expect(board.text).toContain(`Score: 80 of ${BEST}`);
  });

  it('keeps attempts spent through a deletion, by a hash that goes with the day', async () => {
    const parlor = await startParlor(NOON);
    const { fox, store, settle, advance, bot } = parlor;
    await playQuiz(parlor, fox);
    const privacy = await (await fox.command('privacy')).whisper();
    await press(fox, privacy, 'Delete me');
    await press(fox, privacy, 'Yes, delete me');
    await settle();
    expect(filesWith(parlor, fox.id)).toEqual([]);
    const hub = await hubOf(fox);
    expect(hub.text).toContain('Already played today');
    await (await fox.tapId(hub, '1:daily:play:quiz')).whisper('one attempt');

    await advance(DAY);
    await bot().settle();
    expect((await store.keys('', 1000)).filter((key) => key.startsWith('daily-spent:'))).toEqual([]);
  });

  it.each([
    ['removal', (store, server, player) => removeFromBoard(store, server, player)],
    ['reset', (store, server) => resetBoard(store, server, 0)],
  ])('brings no score back after a %s', async (_, clear) => {
    const parlor = await startParlor(NOON);
    const { fox, store, world } = parlor;
    await playQuiz(parlor, fox);
    await clear(store, world.server.id, fox.id);
    expect((await boardOf(fox)).text).toContain('0 players');
    await sinkFleet(parlor, fox, await openPuzzle(fox, 'battleship'), 2);
    const board = await boardOf(fox);
    expect(board.text).toContain('Fox · 98');
    await press(fox, board, 'Worldwide');
    expect(board.text).toContain('Fox · 198');
  });

  it('lists puzzles played in DMs on a server where their player opens it', async () => {
    const parlor = await startParlor(NOON);
    const { fox, owl } = parlor;
    const puzzle = (
      await fox.tap((await fox.command('daily', {}, { in: fox.dm })).message, '1:daily:play:battleship')
    ).message;
    await sinkFleet(parlor, fox, puzzle);
    expect((await boardOf(owl)).text).not.toContain('Fox');
    await hubOf(fox);
    expect((await boardOf(owl)).text).toContain('Fox · 100');
  });

  it('moves no points and opens no puzzle early when the time zone changes', async () => {
    const parlor = await startParlor({ at: '2027-03-14T20:00:00Z' });
    const { fox, advance } = parlor;
    await playQuiz(parlor, fox);
    await fox.tapId(await (await fox.command('settings')).whisper(), '1:settings:pick:0:zone:Asia/Tokyo');
    await parlor.settle();
    expect((await readSettings(parlor.store, parlor.world.server.id)).timeZone).toBe('Asia/Tokyo');
    expect((await hubOf(fox)).text).toContain('March 14');
    expect((await fox.command('leaderboard')).message.text).toContain('Fox · 6 points');
    await advance(4 * HOUR);
    expect((await hubOf(fox)).text).toMatch(
      new RegExp(`March 15[^]*<t:${Date.parse('2027-03-15T15:00Z') / 1000}:R>`),
    );
  });

  it('gives the share back where Discord lets nobody else see it', async () => {
    const parlor = await startParlor(NOON);
    const club = parlor.world.addServer('Club', { hasBot: false });
    club.everyone.permissions &= ~bits('UseExternalApps');
    const visitor = parlor.person('Visitor', { installed: true });
    const where = { in: parlor.world.firstChannel(club) };
    await playQuiz(parlor, visitor, 5, where);
    await (await visitor.tap(await hubOf(visitor, where), 'Share')).whisper('Visitor’s daily puzzles');
    await parlor.settle();
    expect((await visitor.tap(await hubOf(visitor), 'Share')).message.ephemeral).toBe(false);
  });

  it('is opened from /help, and obeys the channels where games may start', async () => {
    const { fox, store, world } = await startParlor(NOON);
    const arcade = world.addChannel(world.server, 'arcade');
    await transact(store, (tx) => changeSettings(tx, world.server.id, { channels: [arcade.id] }));
    const hub = await (await fox.tap((await fox.command('help')).message, 'Today’s puzzles')).whisper();
    const refusal = await (await fox.tap(hub, '1:daily:play:quiz')).whisper(`<#${arcade.id}>`);
    // The channel may have been deleted.
    expect(refusal.text).toContain('/settings');
    expect((await openPuzzle(fox, 'quiz', { in: arcade })).offers('Start')).toBe(true);
  });
});
