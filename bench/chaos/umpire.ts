import { RESTJSONErrorCodes } from 'discord.js';
import { ACKNOWLEDGE_MS, Flag, type Interaction } from '../../src/playground/discord/model.ts';
import type { RestRequest } from '../../src/playground/discord/rest.ts';
import { CALLBACK } from '../../src/playground/discord/routes.ts';
import type { Stage } from './stage.ts';

/** What Discord says to any request about an interaction that was answered too late. */
const TOO_LATE: number[] = [RESTJSONErrorCodes.UnknownInteraction, RESTJSONErrorCodes.UnknownWebhook];

const hadFairChance = ({ carrier, excused, revoked }: Interaction): boolean =>
  carrier?.open === true && !excused && !revoked;

const isOverdue = ({ callback, createdAt }: Interaction): boolean =>
  callback === undefined && Date.now() - createdAt > ACKNOWLEDGE_MS;

/** Holds the bot to Discord's rules, and to answering whatever reaches it while it lives. */
export class Umpire {
  readonly #stage: Stage;
  readonly #attempted = new WeakSet<Interaction>();
  readonly #suspects: Interaction[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
    const { gateway } = stage.discord;
    const deliver = gateway.deliver.bind(gateway);
    gateway.deliver = (interaction, payload) => {
      deliver(interaction, payload);
      this.#time(interaction);
    };
  }

  /** Call with each request just before it is served. */
  hear({ method, route, interaction }: RestRequest): void {
    if (interaction && route === CALLBACK) this.#attempted.add(interaction);
    if (method === 'PUT' && route.endsWith('/commands')) this.#stage.record.count('command registrations');
    queueMicrotask(() => this.#collect(interaction));
  }

  /** Call while the bot is still running, and has nothing in hand. */
  async conclude(): Promise<void> {
    const { record, fleet } = this.#stage;
    this.#collect(undefined);
    const suspects = this.#suspects.filter(hadFairChance);
    const thinking = suspects.filter((one) => isThinking(one) && !one.original?.deleted);
    // Those that were read too late have been counted as late.
    const ignored = suspects.filter((one) => !this.#attempted.has(one)).slice(await fleet.expired());
    for (const { user, command = 'tap' } of [...thinking, ...ignored])
      record.find('answered', `${user.name}’s ${command} was left waiting.`);
    const registrations = record.total('command registrations');
    if (registrations !== 1) record.find('commands', `They were registered ${registrations} times.`);
  }

  #time(interaction: Interaction): void {
    const { fleet, record, plan } = this.#stage;
    const shard = fleet.shardOf(interaction.channel);
    if (!fleet.isUp(shard)) return;
    const receiver = fleet.active(shard);
    const sinceLogin = Date.now() - fleet.loggedInAt;
    setTimeout(() => {
      if (!receiver.ready || !hadFairChance(interaction)) return;
      if (isThinking(interaction) || interaction.callback === undefined) this.#suspects.push(interaction);
      if (interaction.callback !== undefined) return;
      record.count('late answers');
      fleet.laggedAt = Date.now();
      const { user, command = 'tap' } = interaction;
      const tried = this.#attempted.has(interaction) ? 'an answer was tried' : 'no answer was tried';
      const account = `${user.name}’s ${command} waited in vain on shard ${shard}, ${sinceLogin} ms after a login: ${tried}.`;
      if (!plan.slowMachine) record.find('late', `${new Date().toISOString().slice(14, 23)} ${account}`);
    }, ACKNOWLEDGE_MS + 50).unref();
  }

  #collect(interaction: Interaction | undefined): void {
    const { discord, record } = this.#stage;
    for (const { method, route, code, problem } of discord.rest.violations.splice(0)) {
      // Lateness has a check of its own.
      if (interaction && isOverdue(interaction) && TOO_LATE.includes(code)) record.count('requests too late');
      // After a lost reply the bot cannot know that a picture has gone. It then uploads it after all.
      else if (problem.includes('Attachment data not found')) record.count('kept pictures refused');
      else record.find('rules', `${method} ${route}: ${code} ${problem}`);
    }
  }
}

function isThinking({ original }: Interaction): boolean {
  return ((original?.flags ?? 0) & Flag.Loading) !== 0;
}
