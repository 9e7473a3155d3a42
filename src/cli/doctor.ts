import { existsSync, statSync } from 'node:fs';
import { ApplicationIntegrationType, REST } from 'discord.js';
import { Hono } from 'hono';
import { commands } from '../../commands/index.ts';
import { openDatabase } from '../database.ts';
import { describeApplication } from '../discord/connection/gateway.ts';
import { applicationProblems, compareCommands } from '../discord/connection/register.ts';
import { DAMAGE_REMEDY } from '../store/failure.ts';
import { parseAddress } from '../store/open.ts';
import { writeProbe } from '../store/own-records.ts';
import { copyPath } from '../store/sqlite/copy.ts';
import { transact } from '../store/transaction.ts';
import { MINUTE, SECOND } from '../time.ts';
import type { Config } from './config.ts';
import { listen, urlOf } from './port.ts';

/** A `fail` keeps the bot from working, or risks its games. A `note` does not. */
type Finding = { level: 'ok'; says: string } | { level: 'note' | 'fail'; says: string; remedy: string };

const ok = (says: string): Finding => ({ level: 'ok', says });
const note = (says: string, remedy: string): Finding => ({ level: 'note', says, remedy });
const fail = (says: string, remedy: string): Finding => ({ level: 'fail', says, remedy });

/** Allows for a header that counts whole seconds, and for a slow answer. */
const MAX_CLOCK_DIFFERENCE: number = 3 * SECOND;

function checkClock(dateHeader: string | null, now: number): Finding[] {
  const difference = now - Date.parse(dateHeader ?? '');
  if (Number.isNaN(difference) || Math.abs(difference) <= MAX_CLOCK_DIFFERENCE) return [];
  const seconds = Math.round(Math.abs(difference) / SECOND);
  const says = `This computer's clock is ${seconds} s ${difference > 0 ? 'ahead of' : 'behind'} Discord's. Games use Discord's time, but logs and backups use this one.`;
  return [note(says, 'Let the system set its time automatically (NTP).')];
}

async function checkDiscord(config: Config): Promise<Finding[]> {
  const { token, discordApiUrl } = config;
  if (!token) return [fail('DISCORD_TOKEN is not set.', 'Run "parlor init".')];
  const application = await describeApplication({ token, discordApiUrl });
  const rest = new REST({ api: discordApiUrl }).setToken(token);
  let clock: Finding[] = [];
  rest.once('response', (_, response) => {
    clock = checkClock(response.headers.get('date'), Date.now());
  });
  const { current } = await compareCommands(rest, application, commands);
  const findings = [
    ok(`The token belongs to ${application.name}.`),
    current
      ? ok('The slash commands are registered and up to date.')
      : note('The slash commands are missing or out of date.', 'Start the bot: it registers them.'),
    ...clock,
  ];
  findings.push(...applicationProblems(application).map(({ problem, remedy }) => fail(problem, remedy)));
  const installs = application.integration_types_config;
  if (installs && !(ApplicationIntegrationType.UserInstall in installs)) {
    const remedy = 'To allow it, tick User Install in the Developer Portal, under Installation, and restart.';
    findings.push(note('Players cannot add Parlor to their own accounts.', remedy));
  }
  if (process.platform !== 'win32' && existsSync('.env') && statSync('.env').mode & 0o077) {
    findings.push(note('Other users of this computer can read .env.', 'Run "chmod 600 .env".'));
  }
  return findings;
}

async function checkStore({ databaseUrl }: Config): Promise<Finding[]> {
  const address = parseAddress(databaseUrl);
  if (address.kind === 'sqlite' && !existsSync(address.path)) {
    const remedy =
      'The first start makes it. If you expected one, run this in the bot’s folder or set DATABASE_URL.';
    return [note(`There is no database at ${address.path} yet.`, remedy)];
  }
  const store = await openDatabase(databaseUrl);
  try {
    await store.checkIntegrity();
    await transact(store, async (tx) => tx.put(writeProbe.key(), true, { expiresAt: Date.now() + MINUTE }));
    await transact(store, async (tx) => tx.delete(writeProbe.key()));
    const risks = await store.risks();
    return [
      ok(`The database at ${address.name} reads and writes.`),
      ...(risks.length === 0 ? [ok('Every acknowledged write is on disk.')] : []),
      ...risks.map(({ problem, remedy, unverified }) => (unverified ? note : fail)(problem, remedy)),
      ...checkUpgradeCopy(store.file?.path),
    ];
  } finally {
    await store.close();
  }
}

function checkUpgradeCopy(file: string | undefined): Finding[] {
  if (!file || !existsSync(copyPath(file))) return [];
  const says = `${copyPath(file)} is a copy from before an upgrade, and keeps the data of players who ask for deletion.`;
  return [note(says, 'Delete it once the bot works.')];
}

async function checkPort(config: Config): Promise<Finding[]> {
  const url = urlOf(config.host, config.port);
  try {
    (await listen(new Hono(), config)).close();
    return [ok(`Port ${config.port} is free.`)];
  } catch (error) {
    const answer = await fetch(`${url}/health-check`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(3000),
    }).catch(() => undefined);
    if (answer?.ok && (await answer.text()).startsWith('Situation Normal'))
      return [ok(`Parlor is running at ${url}.`)];
    if (answer?.status !== 503) throw error;
    if ((await answer.text()).startsWith('Standing by')) return [ok(`Parlor is standing by at ${url}.`)];
    return [fail(`What runs at ${url} says that its store or gateway is down.`, 'Read the bot’s log.')];
  }
}

const CHECKS: [name: string, check: (config: Config) => Promise<Finding[]>, remedy: string][] = [
  ['Discord', checkDiscord, 'Check the network and DISCORD_API_URL, or run "parlor init" with a new token.'],
  ['Store', checkStore, 'Check DATABASE_URL, that its server is running, and that its disk has room.'],
  ['Port', checkPort, 'Set HOST and PORT in .env to an address that is free.'],
];

function failureOf(error: Error, usualRemedy: string): Finding {
  const isDamage = error.message.endsWith(DAMAGE_REMEDY);
  return fail(error.message.replace(` ${DAMAGE_REMEDY}`, ''), isDamage ? DAMAGE_REMEDY : usualRemedy);
}

export async function doctor(config: Config): Promise<void> {
  for (const [name, check, remedy] of CHECKS) {
    for (const finding of await check(config).catch((error: Error) => [failureOf(error, remedy)])) {
      console.log(`${finding.level.padEnd(5)}${name}: ${finding.says}`);
      if (finding.level !== 'ok') console.log(`     → ${finding.remedy}`);
      if (finding.level === 'fail') process.exitCode = 1;
    }
  }
}
