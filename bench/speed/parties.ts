import { setTimeout as sleep } from 'node:timers/promises';
import { type Person, person, type Seen } from '../../tests/support/person.ts';
import { Arena, inFlight } from './arena.ts';
import { paced } from './load.ts';
import { report } from './report.ts';

const PLAYERS = 1000;
const PER_SECOND = 200;
const SHEET = 'Type,Question,Answer\ntyped,Who wrote Dracula?,Bram Stoker\n';

/** Half are right, and most of the rest differ from every other. */
const guessOf = (index: number): string =>
  ['Bram Stoker', `Author ${index}`, 'bram stocker', `Writer ${index % 20}`][index % 4] ?? '';

async function askTypedQuestion(host: Person): Promise<Seen> {
  const file = { name: 'typing.csv', bytes: Buffer.from(SHEET) };
  const preview = await (await host.command('packs import', { name: 'Typing', file })).whisper();
  for (const label of ['Save', 'Publish'])
    await host.tap(await preview.until((seen) => seen.offers(label)), label);
  await preview.until((seen) => seen.offers('Unpublish'));
  await host.tap((await host.command('quiz', { pack: 'typing', seconds: 15 })).message, 'Start');
  return host.finds((seen) => seen.offers('Answer'));
}

/** Opens the modal and submits it at once. Returns the slower of the two acknowledgements. */
async function typeAnswer(player: Person, question: Seen, guess: string): Promise<number> {
  const opened = await player.tap(question, 'Answer');
  return Math.max(opened.ms, (await player.submit(opened, guess)).ms);
}

/** How many players `My place` tells of their points, once the podium shows. */
async function countScored(host: Person, crowd: Person[]): Promise<number> {
  const podium = await host.finds('### 🏆', { ms: 60_000 });
  await sleep(5000);
  const places = await inFlight(
    4,
    crowd,
    async (player) => (await (await player.tap(podium, 'My place')).whisper()).text,
  );
  return places.filter((text) => /of 1,?000[\s\S]*\+\d/.test(text)).length;
}

export async function party(): Promise<void> {
  await Arena.run('parlor', async (arena) => {
    await arena.boot();
    const crowd = arena.players(PLAYERS);
    const [host] = crowd;
    if (!host) return;
    await host.tap(
      (await host.command('quiz', { pack: 'flags', questions: 1, seconds: 10 })).message,
      'Start',
    );
    const question = await host.finds((seen) => seen.offers('A'));
    const letters = question.labels.filter((label) => /^[A-F]$/.test(label));
    const times = await paced(
      crowd.length,
      PER_SECOND,
      async (index) => (await crowd[index]?.tap(question, letters[index % letters.length] ?? ''))?.ms ?? 0,
    );
    await question.until('✅', 30_000);
    const counted = [...question.text.matchAll(/` (\d+)/g)].reduce(
      (sum, [, votes]) => sum + Number(votes),
      0,
    );
    const { edits } = question;
    const scored = await countScored(host, crowd);
    const slowest = Math.max(...times);
    const figure = `slowest acknowledgement ${slowest.toFixed(0)} ms; ${counted} counted, ${scored} scored; ${edits} edits of the question`;
    report(
      'A party of 1,000 answering within 5 s',
      figure,
      'all within 3 s, all scored',
      slowest < 3000 && counted === PLAYERS && scored === PLAYERS,
    );
  });
}

export async function typing(): Promise<void> {
  await Arena.run('parlor', async (arena) => {
    await arena.boot();
    const host = person(arena.discord, 'Fox');
    const crowd = arena.players(PLAYERS);
    const question = await askTypedQuestion(host);
    const cpuBefore = arena.cpuMilliseconds();
    const times = await paced(PLAYERS, PER_SECOND, (index) =>
      typeAnswer(crowd[index] as Person, question, guessOf(index)).catch(() => Infinity),
    );
    const cpu = (arena.cpuMilliseconds() - cpuBefore) / PLAYERS;
    await question.until('had it', 30_000);
    const [right, counted] = /(\d+) of (\d+) had it/.exec(question.text)?.slice(1).map(Number) ?? [];
    const scored = await countScored(host, crowd);
    const slowest = Math.max(...times);
    report(
      'A party of 1,000 typing within 5 s',
      `slowest acknowledgement ${slowest.toFixed(0)} ms; ${counted} counted, ${right} right, ${scored} scored; ${cpu.toFixed(1)} ms of CPU a player`,
      'all within 3 s, all scored',
      slowest < 3000 && counted === PLAYERS && right === PLAYERS / 2 && scored === PLAYERS,
    );
  });
}
