import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startDiscord } from '../support/discord.ts';
import { runParlor } from '../support/process.ts';
import { noRedis, startRedis } from '../support/redis.ts';
import { tempDatabase } from '../support/store.ts';

async function operator() {
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const { folder } = tempDatabase();
  const start = (command, env = {}) =>
    runParlor([command], { cwd: folder, env: { DISCORD_API_URL: discord.apiUrl, ...env } });
  async function run(command, { typed = '', env = {} } = {}) {
    const running = start(command, env);
    running.child.stdin.end(typed);
    return { code: await running.exited, output: running.output() };
  }
  return { discord, dotenv: join(folder, '.env'), start, run };
}

describe('parlor init', () => {
  it('checks the token, keeps other settings, writes a private .env and prints the invite link', async () => {
    const { discord, dotenv, run } = await operator();
    writeFileSync(dotenv, 'API_TOKEN=kept\nDISCORD_TOKEN=old\n', { mode: 0o644 });
    const { code, output } = await run('init', { typed: ` ${discord.token} \n` });
    expect(code).toBe(0);
    expect(readFileSync(dotenv, 'utf8')).toBe(`API_TOKEN=kept\nDISCORD_TOKEN=${discord.token}\n`);
    expect(statSync(dotenv).mode & 0o777).toBe(0o600);
    expect(output).not.toContain(discord.token);
    // View Channel, Send Messages, Attach Files and Send Messages in Threads.
    expect(output).toContain(`permissions=${2 ** 10 + 2 ** 11 + 2 ** 15 + 2 ** 38}`);
  });

  it('does not claim on Windows that only you can read the file', async () => {
    const { discord, run } = await operator();
    const onWindows = `--import=${new URL('on-windows.mjs', import.meta.url)}`;
    const { output } = await run('init', { typed: discord.token, env: { NODE_OPTIONS: onWindows } });
    expect(output).toContain('saved in .env. Keep that file private');
  });

  it.each([
    ['a.wrong.token\n', 'refused'],
    ['', 'No token'],
  ])('writes nothing for %j', async (typed, words) => {
    const { dotenv, run } = await operator();
    expect(await run('init', { typed })).toEqual({ code: 1, output: expect.stringContaining(words) });
    expect(existsSync(dotenv)).toBe(false);
  });
});

describe('parlor doctor', () => {
  it('notes a clock that differs from Discord’s', async () => {
    const { discord, run } = await operator();
    const slowClock = createServer(async (request, response) => {
      const answer = await fetch(new URL(request.url, discord.apiUrl), {
        headers: { authorization: request.headers.authorization },
      });
      const date = new Date(Date.now() - 600_000).toUTCString();
      response
        .writeHead(answer.status, { date, 'content-type': 'application/json' })
        .end(await answer.text());
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void slowClock.close());
    await once(slowClock, 'listening');
    const DISCORD_API_URL = `http://127.0.0.1:${slowClock.address().port}/api`;
    const { code, output } = await run('doctor', { env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL } });
    expect(output).toMatch(/note Discord: This computer's clock is 60\d s ahead.*\n +→ .*NTP/);
    expect(code).toBe(0);
  });

  it.skipIf(noRedis)('only notes a Redis that hides its settings', async () => {
    const { discord, run } = await operator();
    const redis = await startRedis('--rename-command', 'CONFIG', '');
    onTestFinished(() => redis.stop());
    const { code, output } = await run('doctor', {
      env: { DISCORD_TOKEN: discord.token, DATABASE_URL: redis.url },
    });
    expect(output).toMatch(/note Store:.*could not be checked/);
    expect(output).not.toContain('clock');
    expect(code).toBe(0);
  });

  it('finds nothing wrong with a running bot', async () => {
    const { discord, start, run } = await operator();
    const bot = start('start', { DISCORD_TOKEN: discord.token });
    onTestFinished(async () => void (await bot.kill()));
    const [, port] = await bot.says(/Score API: \S+:(\d+) /);
    const { code, output } = await run('doctor', { env: { DISCORD_TOKEN: discord.token, PORT: port } });
    expect(output).toMatch(/belongs to.*\n.*up to date.*\n.*reads and writes[\s\S]*Parlor is running/);
    expect(code).toBe(0);
  });

  it('gives a remedy for a bad token, a file that is no database and a port in use', async () => {
    const { dotenv, run } = await operator();
    const squatter = createServer((_, response) => response.end('Hello')).listen(0, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');
    writeFileSync(dotenv, `# ${'not a database '.repeat(100)}`);
    const env = {
      DISCORD_TOKEN: 'wrong',
      DATABASE_URL: 'sqlite://.env',
      PORT: String(squatter.address().port),
    };
    const { code, output } = await run('doctor', { env });
    expect([...output.matchAll(/^fail (\w+):.*\n +→ \S/gm)].map(([, name]) => name)).toEqual([
      'Discord',
      'Store',
      'Port',
    ]);
    expect(code).toBe(1);
  });

  it.skipIf(noRedis)('warns of a Redis that may lose acknowledged moves', async () => {
    const { discord, run } = await operator();
    const redis = await startRedis('--appendonly', 'no');
    onTestFinished(() => redis.stop());
    const { code, output } = await run('doctor', {
      env: { DISCORD_TOKEN: discord.token, DATABASE_URL: redis.url },
    });
    expect(output).toMatch(/fail Store:.*\n +→ .*appendonly/);
    expect(code).toBe(1);
  });
});

describe('parlor start', () => {
  it.skipIf(noRedis)('warns of a Redis that may lose moves, and runs', async () => {
    const { discord, start } = await operator();
    const redis = await startRedis('--appendonly', 'no');
    onTestFinished(() => redis.stop());
    const running = start('start', { DISCORD_TOKEN: discord.token, DATABASE_URL: redis.url });
    onTestFinished(async () => void (await running.kill()));
    await running.says(/Parlor is ready/);
    expect(running.output()).toContain('appendonly yes');
  });

  it('reports each kind of trouble as zero before it first happens', async () => {
    const { discord, start } = await operator();
    const token = 'a-token-for-the-metrics';
    const running = start('start', { DISCORD_TOKEN: discord.token, API_TOKEN: token });
    onTestFinished(async () => void (await running.kill()));
    const [, url] = await running.says(/Score API: (\S+)/);
    const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
    const metrics = await response.text();
    expect(metrics).toContain('parlor_interactions_total{outcome="notSaved"} 0');
    expect(metrics).toContain('parlor_deliveries_total{went="astray"} 0');
  });
});
