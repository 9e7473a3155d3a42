import { describe, expect, it } from 'vitest';
import { shardsUsed } from '../../src/engine/meta.ts';
import { MINUTE, SECOND } from '../../src/time.ts';
import { startParlor } from '../support/parlor.ts';

const asks = (number) => (seen) => seen.text.includes(`Question ${number} of`) && seen.offers('A');

async function elsewhere(options = {}, server = {}) {
  const parlor = await startParlor(options);
  const { world, person } = parlor;
  const where = { in: world.firstChannel(world.addServer('Elsewhere', { hasBot: false, ...server })) };
  const [host, guest] = [person('Host', { installed: true }), person('Guest')];
  const expireTokens = () => {
    for (const { user } of [host, guest]) world.expireTokens(user);
  };
  return { ...parlor, where, host, guest, expireTokens };
}

/** Both answer question 1, and the message freezes this long afterwards. Then two minutes pass. */
async function frozenParty(after) {
  const parlor = await elsewhere();
  const { host, guest, where, advance, sessionOf, expireTokens, bot } = parlor;
  const { message } = await host.command('quiz', { pack: 'space', seconds: 20, questions: 3 }, where);
  await host.tap(message, 'Start');
  await message.until(asks(1));
  const { id, state: first } = await sessionOf(message);
  for (const player of [host, guest]) await player.tap(message, 'ABCD'[first.round.right]);
  await advance(after);
  expireTokens();
  for (let step = 0; step < 12; step++) await advance(10 * SECOND);
  return { ...parlor, message, session: () => bot().services.engine.read(id) };
}

describe('with only a user install, a message that can no longer be edited', () => {
  it('stops the party until a tap, even one that is too late to count', async () => {
    const { guest, message, session } = await frozenParty(0);
    expect((await session()).state).toMatchObject({ phase: 'revealed', round: { number: 1 } });
    await guest.tap(message, 'A');
    await message.until(/🥇/);
  });

  it('counts no question unseen, and gives it its whole time once a tap has shown it', async () => {
    const { host, message, session, advance, settle } = await frozenParty(20 * SECOND);
    expect((await session()).state).toMatchObject({ counted: [1], phase: 'asking', round: { number: 2 } });
    await host.tap(message, 'Host');
    await message.until(asks(2));
    await settle();
    await advance(19 * SECOND);
    expect((await session()).state.phase).toBe('asking');
    await advance(SECOND);
    expect((await session()).state.counted).toEqual([1, 2]);
  });

  it('ends the party after half an hour, with only the questions that were seen', async () => {
    const { session, advance } = await frozenParty(20 * SECOND);
    await advance(25 * MINUTE);
    expect((await session()).status).toBe('open');
    await advance(5 * MINUTE);
    expect(await session()).toMatchObject({
      status: 'ended',
      state: { counted: [1], end: { why: 'stranded' } },
    });
  });

  async function frozenDuel() {
    const parlor = await elsewhere();
    const { host, guest, where, restart, expireTokens, sessionOf } = parlor;
    const { message } = await host.command('rps', { opponent: guest }, where);
    await guest.tap(message, 'Accept');
    await parlor.settle();
    expireTokens();
    await restart(20 * MINUTE);
    return { ...parlor, message, status: async () => (await sessionOf(message)).status };
  }

  it('stops a duel that shows a past deadline, until either player taps', async () => {
    const { host, message, status, advance, settle } = await frozenDuel();
    await advance(10 * MINUTE);
    await host.tap(message, 'Rock');
    await settle();
    await advance(59 * SECOND);
    expect(await status()).toBe('open');
    await advance(SECOND);
    expect(message.text).toContain('Host wins');
  });

  it('ends a duel for nobody after half an hour, outages apart', async () => {
    const { message, status, advance, restart, sessionOf } = await frozenDuel();
    await restart(60 * MINUTE);
    await advance(29 * MINUTE);
    expect(await status()).toBe('open');
    await advance(MINUTE);
    const { closure, ending } = await sessionOf(message);
    expect([closure, ending]).toEqual(['broken', undefined]);
  });
});

it('a game with only a user install depends on shard 0, which hears its taps', async () => {
  const { host, where, sessionOf } = await elsewhere({ discord: { shards: 2 } }, { shard: 1 });
  const { message } = await host.command('pairs', {}, where);
  expect(shardsUsed(await sessionOf(message), 2)).toEqual([1, 0]);
});
