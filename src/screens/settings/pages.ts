import { ChannelSelectMenuBuilder, RoleSelectMenuBuilder, UserSelectMenuBuilder } from '@discordjs/builders';
import { ChannelType } from 'discord.js';
import type { PackCover } from '../../games/quiz/rules/question.ts';
import type { Ranked } from '../../scores/ranking.ts';
import type { Settings } from '../../settings/settings.ts';
import { cityOf, REGIONS, type Region, zonesIn } from '../../settings/time-zones.ts';
import type { Translator } from '../../wording/catalogue.ts';
import { commandId } from '../custom-id.ts';
import {
  type Button,
  button,
  card,
  type Maybe,
  MENU_LENGTH,
  menu,
  type Part,
  row,
  type Screen,
  text,
} from '../kit.ts';
import { mention } from '../markdown.ts';
import { languageMenu, longMenu } from './controls.ts';
import { type Topic, topicName } from './overview.ts';

/** As many as fit in one message: a server's hundred, with room for the shipped and installed ones. */
const MAX_PACKS: number = 16 * MENU_LENGTH;

const id = (...words: (string | number)[]): string => commandId('settings', ...words);

function page(
  t: Translator,
  topic: Exclude<Topic, 'privateSolo' | 'publicBoard' | 'reset'>,
  parts: Part[],
  clear?: Maybe<Button>,
): Screen {
  return card(
    'brand',
    text(`### ${topicName(t, topic)}`, t(`settings.${topic}.about`)),
    ...parts,
    row(button(id('home'), t('button.back')), clear),
  );
}

export function channelsPage(t: Translator, { channels }: Settings): Screen {
  const { GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice, GuildForum } = ChannelType;
  const picker = new ChannelSelectMenuBuilder()
    .setCustomId(id('set', 'channels'))
    .setPlaceholder(t('settings.channels.menu'))
    .setChannelTypes(GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice, GuildForum)
    .setMinValues(0)
    .setMaxValues(MENU_LENGTH)
    .setDefaultChannels(channels);
  const clear = channels.length > 0 && button(id('clear', 'channels'), t('settings.channels.any'));
  return page(t, 'channels', [row(picker)], clear);
}

export function hostRolePage(t: Translator, { hostRole }: Settings): Screen {
  const picker = new RoleSelectMenuBuilder()
    .setCustomId(id('set', 'hostRole'))
    .setPlaceholder(t('settings.hostRole.menu'))
    .setDefaultRoles(hostRole ? [hostRole] : []);
  const clear = hostRole !== undefined && button(id('clear', 'hostRole'), t('settings.hostRole.none'));
  return page(t, 'hostRole', [row(picker)], clear);
}

export function packPage(t: Translator, packs: PackCover[], current: PackCover): Screen {
  const choices = packs
    .slice(0, MAX_PACKS)
    .map((pack) => ({ value: pack.id, label: pack.title }))
    .sort((a, b) => a.label.localeCompare(b.label, t.language));
  return page(
    t,
    'pack',
    longMenu((part) => id('pick', part, 'pack'), choices, current.id),
  );
}

export function zonePage(t: Translator, { timeZone }: Settings, now: number, region?: Region): Screen {
  const regions = ([...REGIONS, 'UTC'] as const).map((value) => ({
    value,
    label: t(`settings.region.${value}`),
  }));
  const time = { hour: 'numeric', minute: '2-digit', timeZoneName: 'longGeneric' } as const;
  const cities = (region ? zonesIn(region) : []).map((zone) => ({
    value: zone,
    label: cityOf(zone),
    description: new Intl.DateTimeFormat(t.language, { ...time, timeZone: zone }).format(now),
  }));
  return page(t, 'zone', [
    menu(id('region'), t('settings.zone.menu'), regions, region),
    ...longMenu((part) => id('pick', part, 'zone'), cities, timeZone),
  ]);
}

export function languagePage(t: Translator, { language }: Settings): Screen {
  return page(t, 'language', [languageMenu(t, id('set', 'language'), t('settings.language.auto'), language)]);
}

export function removePage(t: Translator, leaders: Ranked[]): Screen {
  const members = new UserSelectMenuBuilder()
    .setCustomId(id('ask', 'member'))
    .setPlaceholder(t('settings.remove.members'));
  const choices = leaders.map(({ player, score }) => ({
    value: player.id,
    label: player.name.trim() || player.id,
    description: t('scores.points', { points: score }),
  }));
  return page(t, 'remove', [
    row(members),
    choices.length > 0 && menu(id('ask', 'leader'), t('settings.remove.leaders'), choices),
  ]);
}

/** Without a player, it asks about the whole board. */
export function confirmationPage(t: Translator, player?: string): Screen {
  const topic = player ? 'remove' : 'reset';
  return card(
    'bad',
    text(`### ${topicName(t, topic)}`, t(`settings.${topic}.question`, { player: mention(player ?? '') })),
    row(
      button(id('home'), t('button.cancel')),
      button(id(topic, player ?? ''), t(`settings.${topic}.confirm`), { style: 'bad' }),
    ),
  );
}
