import { once } from 'node:events';
import { DefaultRestOptions, Events } from 'discord.js';
import { expect, it, onTestFinished } from 'vitest';
import { createClient } from '../../src/discord/connection/gateway.ts';
import { startDiscord } from '../support/discord.ts';

it('the client remembers which servers it is in, but none of their channels or roles', async () => {
  const discord = await startDiscord();
  const { world, token, apiUrl } = discord;
  world.addRole(world.server, 'Regulars');
  const client = createClient(
    { token, discordApiUrl: apiUrl },
    { shardCount: 1, shardIds: [0] },
    { makeRequest: DefaultRestOptions.makeRequest, onPong() {} },
  );
  onTestFinished(() => client.destroy().then(discord.close));
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  const { roles } = client.guilds.cache.get(world.server.id);
  expect([client.channels.cache.size, roles.cache.size]).toEqual([0, 0]);
});
