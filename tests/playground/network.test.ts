import { once } from 'node:events';
import { Routes } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { LocalDiscordOptions } from '../../src/playground/discord/index.ts';
import { Lag } from '../../src/playground/discord/lag.ts';
import { testClock } from '../support/clock.ts';
import { startDiscord } from '../support/discord.ts';
import { InteractionFailed, NotPossible, person } from '../support/person.ts';
import { bareBot, screen, text, V2 } from './bare-bot.ts';

const START = Date.UTC(2030, 0, 1);
const picture = (url: string) => ({ type: 12, items: [{ media: { url } }] });

async function start(options: LocalDiscordOptions = {}) {
  const clock = testClock(START);
  const discord = await startDiscord({ clock, ...options });
  onTestFinished(discord.close);
  const call = (path: string, init: RequestInit = {}) =>
    fetch(`${discord.apiUrl}/v10${path}`, { headers: { authorization: `Bot ${discord.token}` }, ...init });
  const post = () =>
    call(`/channels/${discord.world.channel.id}/messages`, { method: 'POST', body: '{"content":"Hi"}' });
  const statuses = async () => [(await post()).status, (await call('/users/@me')).status];
  /** Gives the event or opcode that answers an identify, or the close code. */
  async function logIn(shard = 0) {
    const socket = new WebSocket(`${discord.gateway.url}?v=10`);
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: discord.token, intents: 0, shard: [shard, 3] } }));
    const [answer] = await Promise.race([once(socket, 'message'), once(socket, 'close')]);
    if (typeof answer === 'number') return answer;
    const { t, op } = JSON.parse(String(answer));
    return t ?? op;
  }
  return { discord, clock, call, post, statuses, logIn };
}

describe('lag', () => {
  test('is 100 to 300 ms by its seed, and an upload takes 300 ms more and 1 ms a KB', () => {
    const trips = (bytes: number, seed = 'a') => {
      const lag = new Lag({ seed });
      return Array.from({ length: 200 }, () => lag.next(bytes)).map((one) => one.requestMs + one.replyMs);
    };
    const plain = trips(0);
    expect(plain.filter((ms) => ms < 100 || ms > 300)).toEqual([]);
    expect(trips(54 * 1024)).toEqual(plain.map((ms) => ms + 354));
    expect(trips(0, 'b')).not.toEqual(plain);
  });

  test('holds a request and then its reply, on the clock that also gives ids and dates', async () => {
    const { discord, clock, post } = await start({ rough: true });
    const sent = post();
    const waits = vi.spyOn(clock, 'after');
    for (const shown of [0, 1]) {
      await vi.waitUntil(() => waits.mock.calls.length > shown, { interval: 1 });
      expect(discord.world.channel.messages.size).toBe(shown);
      clock.advance(1000);
    }
    const reply = await sent;
    expect(Date.parse(reply.headers.get('date') ?? '')).toBe(START + 2000);
    const { id } = (await reply.json()) as { id: string };
    expect(Number(BigInt(id) >> 22n) + Date.UTC(2015, 0, 1)).toBe(START + 1000);
  });
});

describe('faults', () => {
  test('REST is down for a time, or only for new messages', async () => {
    const { discord, clock, statuses } = await start();
    discord.faults.restDown(65_000);
    clock.advance(64_999);
    expect(await statuses()).toEqual([503, 503]);
    clock.advance(1);
    const end = discord.faults.fail('newMessage');
    expect(await statuses()).toEqual([503, 200]);
    end();
    expect(await statuses()).toEqual([200, 200]);
  });

  test('one 429 names its length, and one 401 leaves the token good', async () => {
    const { discord, post, statuses } = await start();
    discord.faults.rateLimitOnce('newMessage', 7000);
    expect(await (await post()).json()).toMatchObject({ retry_after: 7 });
    discord.faults.unauthorisedOnce();
    expect([await statuses(), await statuses()].flat()).toEqual([401, 200, 200, 200]);
  });

  test('a silent gateway fails a command while REST answers, and delivers it late', async () => {
    const clock = testClock(START);
    const { discord, client, fox, send } = await bareBot({ clock, now: clock.now });
    const heard = vi.fn();
    client.on('interactionCreate', heard);
    discord.faults.gatewaySilent(60_000);
    const command = fox.command('play');
    await send({ content: 'Still here' });
    clock.advance(4000);
    await expect(command).rejects.toThrow(InteractionFailed);
    expect(heard).not.toHaveBeenCalled();
    clock.advance(56_000);
    const [late] = await once(client, 'interactionCreate');
    await expect(late.reply('Hi')).rejects.toMatchObject({ code: 10062 });
    expect(discord.rest.violations).toEqual([]);
  });
});

describe('logins', () => {
  test('come one in five seconds', async () => {
    const { clock, logIn } = await start({ maxConcurrency: 1 });
    expect([await logIn(0), await logIn(1)]).toEqual(['READY', 9]);
    clock.advance(5000);
    expect(await logIn(1)).toBe('READY');
  });

  test('past the thousand of a day reset the token', async () => {
    const { discord, call, logIn } = await start();
    discord.gateway.logins.setRemaining(1);
    expect(await logIn()).toBe('READY');
    expect(await (await call('/gateway/bot')).json()).toMatchObject({
      session_start_limit: { total: 1000, remaining: 0, reset_after: 86_400_000 },
    });
    expect([await logIn(), (await call('/users/@me')).status]).toEqual([4004, 401]);
  });
});

describe('rules that are easy to miss', () => {
  test('an endpoint URL takes interactions off the gateway, and a code grant breaks invites', async () => {
    const application = { interactionsEndpointUrl: 'https://example.com/hook', requiresCodeGrant: true };
    const { discord, world, client } = await bareBot({ application });
    expect(await client.rest.get(Routes.currentApplication())).toMatchObject({
      interactions_endpoint_url: 'https://example.com/hook',
      bot_require_code_grant: true,
    });
    const sent = discord.app.command(person(discord, 'Fox').user, world.channel, {
      name: 'play',
      values: {},
    });
    expect(sent.interaction.carrier).toBeUndefined();
    expect(() => world.addServer('New')).toThrow('code grant');
  });

  test('commands work in a private thread, but posts need the bot to be a member', async () => {
    const { discord, world, fox, receive, send } = await bareBot();
    const thread = world.addPrivateThread(world.channel, 'secret', [fox.user]);
    const { interaction } = await receive(() => fox.command('play', {}, { in: thread }));
    expect(interaction.appPermissions.has('SendMessagesInThreads')).toBe(true);
    await interaction.reply('Hi');
    await expect(send({ content: 'Hi' }, thread)).rejects.toMatchObject({ code: 50001 });
    await expect(person(discord, 'Owl').command('play', {}, { in: thread })).rejects.toThrow(NotPossible);
    thread.members.add(world.bot);
    await send({ content: 'Hi' }, thread);
  });

  test("a file's id is only in its component, and keeps the file unless Discord refuses that", async () => {
    const { discord, show } = await bareBot();
    const { interaction, message } = await show(text('a'));
    const components = [picture('attachment://a.png')];
    const files = [{ name: 'a.png', attachment: Buffer.from('one') }];
    const shown = await interaction.editReply({ components, files });
    expect(shown.attachments.size).toBe(0);
    const id = JSON.stringify(shown.components).match(/"attachment_id":"(\d+)"/)?.[1];
    const keep = () => interaction.editReply({ components, attachments: [{ id }] as never });
    await keep();
    expect(message.pictures).toMatchObject([{ bytes: Buffer.from('one') }]);
    discord.faults.refuseKeptAttachments();
    await expect(keep()).rejects.toMatchObject({ code: 50035 });
    await interaction.editReply({ components, files });
    expect(discord.rest.violations).toEqual([]);
  });

  test('an address needs a top-level domain, and a file has a largest size', async () => {
    const { world, client, send } = await bareBot();
    await expect(send(screen(picture('http://nas/two.png')))).rejects.toMatchObject({ code: 50035 });
    await send(screen(picture('https://example.com/two.png')));
    const upload = client.rest.post(Routes.channelMessages(world.channel.id), {
      body: { flags: V2, components: [picture('attachment://a.png')] },
      files: [{ name: 'a.png', data: Buffer.alloc(10 * 1024 * 1024 + 1) }],
    });
    await expect(upload).rejects.toMatchObject({ code: 40005 });
  });

  test('a whole request has a largest size, though each file is within its own', async () => {
    const { world, client } = await bareBot();
    const files = ['a.png', 'b.png', 'c.png'].map((name) => ({ name, data: Buffer.alloc(9 * 1024 * 1024) }));
    const components = files.map(({ name }) => picture(`attachment://${name}`));
    const upload = client.rest.post(Routes.channelMessages(world.channel.id), {
      body: { flags: V2, components },
      files,
    });
    await expect(upload).rejects.toMatchObject({ code: 40005 });
  });

  test('a localisation that equals the default is dropped', async () => {
    const { world, client } = await bareBot();
    const body = [
      { name: 'play', description: 'Quiz', description_localizations: { de: 'Quiz', fr: 'Jeu' } },
    ];
    await client.rest.put(Routes.applicationCommands(world.bot.id), { body });
    expect(world.commands[0]?.description_localizations).toEqual({ fr: 'Jeu' });
  });
});
