import { randomBytes } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { commands } from '../../commands/index.ts';
import { slash } from '../../src/discord/definition.ts';
import { startSession } from '../../src/engine/start.ts';
import { pairs } from '../../src/games/pairs/index.ts';
import { rps } from '../../src/games/rpsls/index.ts';
import { commandId } from '../../src/screens/custom-id.ts';
import { card, download, note } from '../../src/screens/kit.ts';
import { modal, textField } from '../../src/screens/modal.ts';
import { transact } from '../../src/store/transaction.ts';
import { HOUR, MINUTE, SECOND } from '../../src/time.ts';
import { addPack, madeUp } from '../packs/made-up.ts';
import { startParlor } from '../support/parlor.ts';

const withCommand = (handlers) => ({
  commands: [...commands, { definition: slash('trial', 'command.help'), ...handlers }],
});
const requests = ({ discord }, route) => discord.rest.log.filter((request) => request.route === route);
const takeErrors = (logs) =>
  logs
    .splice(0)
    .filter(({ level }) => level >= 50)
    .map(({ msg }) => msg);
const isQuestion = (seen) => seen.text.includes('Question 1 of');

/** A duel that nobody asked for, as a tournament starts one. */
async function startDuel({ store, bot, world }, players, channel = world.channel) {
  const location = {
    server: channel.server.id,
    channel: channel.id,
    direct: false,
    reachable: true,
    canAttach: false,
    locale: 'en',
  };
  const seated = players.map(({ id, name }) => ({ id, name, locale: 'en' }));
  const wanted = { game: 'rps', options: {}, players: seated, location };
  return transact(store, (tx) => startSession(tx, bot().services.engine.deps, wanted));
}

describe('a game that no interaction started', () => {
  it('is posted, and played to its end', async () => {
    const parlor = await startParlor();
    const { fox, owl, advance, settle } = parlor;
    await startDuel(parlor, [fox, owl]);
    await settle();
    const message = await owl.finds((seen) => seen.offers('Rock'));
    await fox.tap(message, 'Rock');
    await advance(MINUTE);
    expect(message.text).toContain('Owl ran out of time');
  });
});

describe('after a restart', () => {
  it('a new party’s question goes ahead of the overdue games, each of which is written once', async () => {
    const parlor = await startParlor();
    const { fox, owl, bear, world, discord, settle, bot, clock } = parlor;
    const elsewhere = world.addChannel(world.server, 'duels');
    await Promise.all(Array.from({ length: 60 }, () => startDuel(parlor, [owl, bear], elsewhere)));
    await settle();
    await bot().stop();
    clock.advance(HOUR);
    // Until the question is up, the backlog gets nowhere.
    const release = discord.faults.add(
      { kind: 'rate-limit', seconds: 0.2 },
      { on: ({ channelId }) => channelId === elsewhere.id },
    );
    await parlor.start();
    const { message: lobby } = await fox.command('quiz', { mode: 'party' });
    await fox.tap(lobby, 'Start');
    await fox.finds(isQuestion);
    const games = owl.sees(elsewhere);
    expect(games.map(({ edits }) => edits)).toEqual(Array(60).fill(0));

    clock.advance(5 * MINUTE);
    release();
    await settle();
    expect(games.filter((game) => !game.offers('Rock'))).toEqual([]);
    expect(Math.max(...games.map(({ edits }) => edits))).toBeLessThanOrEqual(2);
  });
});

describe('a 401 on REST', () => {
  it('is checked and logged, and posting goes on', async () => {
    const { fox, discord, advance, logs, bot } = await startParlor();
    const { message: lobby } = await fox.command('quiz', { mode: 'party' });
    discord.faults.unauthorisedOnce();
    await fox.tap(lobby, 'Start');
    await expect.poll(() => discord.rest.log.at(-1).route).toBe('/users/@me');
    await advance(5 * SECOND);
    await advance(10 * SECOND);
    await fox.finds(isQuestion);
    expect(logs.some(({ msg }) => msg.includes('refused the bot’s token'))).toBe(true);
    expect(await bot().healthy()).toBe(true);
  });

  it('stops the bot if the token has really been reset', async () => {
    const { fox, discord, bot } = await startParlor();
    const { message: lobby } = await fox.command('quiz', { mode: 'party' });
    discord.faults.add({ kind: 'error', status: 401 }, { on: 'withBotToken' });
    await fox.tap(lobby, 'Start');
    expect(await bot().shutOut).toContain('DISCORD_TOKEN');
  });
});

it('a rate limit that stops posting shows in the log, the metrics and the health check', async () => {
  const { fox, discord, clock, logs, bot } = await startParlor();
  const { message: lobby } = await fox.command('quiz', { mode: 'party' });
  const stop = discord.faults.add({ kind: 'rate-limit', seconds: 0.05 }, { on: 'newMessage' });
  await fox.tap(lobby, 'Start');
  await expect.poll(() => discord.rest.log.some(({ status }) => status === 429)).toBe(true);
  const metrics = () => bot().services.metrics.registry.metrics();
  expect(await metrics()).toContain('parlor_discord_up{ability="posts"} 1');
  clock.advance(30 * SECOND);
  await expect.poll(metrics).toContain('parlor_discord_up{ability="posts"} 0');
  expect(await bot().healthy()).toBe(false);
  expect(logs.filter(({ msg }) => msg.includes('rate limit has stopped'))).toHaveLength(1);
  stop();
  await fox.finds(isQuestion);
  await expect.poll(() => bot().healthy()).toBe(true);
});

describe('a board for the DMs', () => {
  it('opens them only once, across games and restarts', async () => {
    const parlor = await startParlor();
    const { fox, restart } = parlor;
    await (await fox.command('battleship')).whisper('in your DMs');
    await restart();
    await (await fox.tap(await (await fox.command('games')).whisper(), 'Resume')).whisper('in your DMs');
    expect([fox.dms.length, requests(parlor, '/users/@me/channels').length]).toEqual([2, 1]);
  });

  it('that is slow does not keep the command waiting', async () => {
    const { fox, discord, clock } = await startParlor();
    const stop = discord.faults.add({ kind: 'rate-limit', seconds: 0.05 }, { on: 'openDm' });
    const asked = fox.command('battleship');
    await expect.poll(() => discord.rest.log.some(({ status }) => status === 429)).toBe(true);
    clock.advance(SECOND);
    const reply = await (await asked).whisper('on its way');
    stop();
    await reply.until((seen) => seen.offers('Take me there'));
    expect(fox.dms).toHaveLength(1);
  });

  it('is shown privately in the channel when opening them is limited for a minute', async () => {
    const { fox, owl, discord } = await startParlor();
    discord.faults.rateLimitOnce('openDm', MINUTE);
    await (await fox.command('battleship')).whisper((seen) => seen.offers('Start'));
    await (await owl.command('battleship')).whisper();
  });
});

it('a party in a private thread that Parlor has not joined plays in one message', async () => {
  const { fox, owl, world, advance } = await startParlor();
  const thread = world.addPrivateThread(world.channel, 'secret', [fox.user, owl.user]);
  const { message } = await fox.command('quiz', { mode: 'party', questions: 2 }, { in: thread });
  await fox.tap(message, 'Start');
  await message.until(isQuestion);
  await owl.tap(message, 'A');
  await advance(20 * SECOND);
  await advance(20 * SECOND);
  expect(message.text).toContain('Question 2 of');
});

it.each(['solo', 'party'])('a %s quiz goes on without a picture that Discord refuses', async (mode) => {
  const { fox, store, world, discord } = await startParlor();
  const questions = madeUp(2).map((question) => ({ ...question, image: 'http://nas/two.png' }));
  await addPack(store, 'Riddles', questions, { server: world.server.id });
  const { message } = await fox.command('quiz', { mode, pack: 'riddles' });
  await fox.tap(message, 'Start');
  const question = await fox.finds(isQuestion);
  expect([question.pictures, question.offers('A')]).toEqual([[], true]);
  expect(discord.rest.violations.splice(0)).toHaveLength(1);
});

it('a large file is uploaded only after the command has been acknowledged', async () => {
  const file = download({ name: 'export.bin', bytes: async () => randomBytes(1_700_000) });
  const { fox } = await startParlor(withCommand({ run: (context) => context.reply(card('even', file)) }));
  const answer = await fox.command('trial');
  expect([answer.kind, answer.message.files.length]).toEqual(['deferred reply', 1]);
});

it('a command can open a modal, and gets what was typed as it was typed', async () => {
  const { fox } = await startParlor(
    withCommand({
      run: (context) =>
        context.openModal(
          modal(commandId('trial', 'agent'), 'Who?', textField('code', { label: 'Code', maxLength: 9 })),
        ),
      submit: (context, [word], { values }) => context.whisper(note(`${word} ${values.code}`)),
    }),
  );
  await (await fox.submit(await fox.command('trial', {}, { wait: false }), '007')).whisper('agent 007');
});

describe('a picture that the message already shows', () => {
  async function uploadsOfSameBoard(prepare) {
    const { fox, discord, settle } = await startParlor();
    const { message } = await fox.command('battleship', { size: 5 }, { in: fox.dm });
    const { customId } = message.button('Start');
    await (await fox.tap(message, 'Start')).content();
    await settle();
    prepare?.(discord);
    discord.rest.clearLog();
    await (await fox.tapId(message, customId)).content();
    await settle();
    expect(message.pictures.map(({ bytes }) => bytes.length > 0)).toContain(true);
    discord.rest.violations.length = 0;
    return discord.rest.log.flatMap(({ fileNames }) => fileNames).length;
  }

  it('is not uploaded again', async () => {
    expect(await uploadsOfSameBoard()).toBe(0);
  });

  it('is uploaded after all if Discord refuses to keep it', async () => {
    expect(await uploadsOfSameBoard((discord) => discord.faults.refuseKeptAttachments())).toBeGreaterThan(0);
  });
});

describe('a fault in a game', () => {
  const bug = () => {
    throw new RangeError('A bug');
  };

  it('that stops it rendering is logged and shown, and Resume brings the game back', async () => {
    const { fox, logs, settle } = await startParlor();
    const { message } = await fox.command('pairs', { cards: 12 });
    await settle();
    vi.spyOn(pairs.screen, 'render').mockImplementationOnce(bug);
    await fox.choose(message, 0, /52/);
    await message.until('could not be shown');
    expect(takeErrors(logs)).toEqual(['A game could not be rendered']);
    await settle();
    await (await fox.tap(message, 'Resume')).content();
    await fox.finds((seen) => seen.offers('Start'));
  });

  it('that stops a picture being drawn is logged, and the game is shown as text', async () => {
    const parlor = await startParlor();
    const { fox, logs, advance } = parlor;
    const { render } = rps.screen;
    const broken = [{ name: 'broken.webp', bytes: bug }];
    vi.spyOn(rps.screen, 'render').mockImplementation((scene) => ({
      ...render(scene),
      attachments: scene.pictures ? broken : [],
    }));
    const { message } = await fox.command('rps', {}, { wait: false });
    await advance(5 * SECOND);
    await message.until((seen) => seen.offers('Rock'));
    expect(takeErrors(logs)).toEqual(['A picture could not be drawn']);
  });

  it('that makes its timer throw stops it after five tries, and tells its players', async () => {
    const parlor = await startParlor();
    const { fox, owl, logs, advance } = parlor;
    await startDuel(parlor, [fox, owl]);
    vi.spyOn(rps.rules, 'expire').mockImplementation(bug);
    for (let step = 0; step < 8; step++) await advance(MINUTE);
    expect(takeErrors(logs)).toHaveLength(5);
    await owl.finds('counts for nobody');
  });
});
