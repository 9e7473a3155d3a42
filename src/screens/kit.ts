// Cards, text and buttons are plain data, since every move makes dozens of them and builders are slow.
import { type BaseSelectMenuBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import {
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIContainerComponent,
  type APISelectMenuComponent,
  type APISelectMenuOption,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { clip } from './markdown.ts';

/** A file sent with a message. Its bytes are made only when the message really goes out. */
export interface Attachment {
  name: string;
  bytes(): Promise<Buffer>;
}

export interface Picture extends Attachment {
  alt: string;
}

export interface Screen {
  components: APIContainerComponent[];
  attachments: Attachment[];
  /** The only players whose mentions notify them. */
  ping?: string[];
  pingRoles?: string[];
  /** Asks to be rendered again at this time, as decoration: unstored, and postponed under load. */
  redrawAt?: number;
}

/** Lets a screen write `condition && part`. */
export type Maybe<T> = T | false | undefined;
export type Part = Maybe<
  APIComponentInContainer | { component: APIComponentInContainer; attachment: Attachment }
>;
export type Button = APIButtonComponent;
type Menu = BaseSelectMenuBuilder<APISelectMenuComponent>;

export const TONES = {
  brand: 0x8b6cf6,
  good: 0x2ecc71,
  bad: 0xe74c3c,
  even: 0x95a5a6,
  hint: 0x3498db,
  gold: 0xf1c40f,
} as const;
export type Tone = keyof typeof TONES;

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  bad: ButtonStyle.Danger,
} as const;

export interface ButtonLook {
  emoji?: string;
  style?: keyof typeof STYLES;
  disabled?: boolean;
}

/** The most choices that Discord allows in a menu, or as suggestions. */
export const MENU_LENGTH = 25;

export interface Choice {
  value: string | number;
  label: string;
  description?: string;
  emoji?: string;
}

/** Every message is one card with a coloured edge. */
export function card(tone: Tone | number, ...parts: Part[]): Screen {
  const components: APIComponentInContainer[] = [];
  const attachments: Attachment[] = [];
  for (const part of parts) {
    if (!part) continue;
    components.push('component' in part ? part.component : part);
    if ('attachment' in part) attachments.push(part.attachment);
  }
  const colour = typeof tone === 'number' ? tone : TONES[tone];
  return { components: [{ type: ComponentType.Container, accent_color: colour, components }], attachments };
}

function textDisplay(lines: Maybe<string>[]): APITextDisplayComponent {
  return {
    type: ComponentType.TextDisplay,
    content: lines.filter((line) => typeof line === 'string').join('\n'),
  };
}

/** Markdown, a line for each argument. Pass anything a user wrote through `plain` first. */
export function text(...all: Maybe<string>[]): Part {
  const display = textDisplay(all);
  return display.content.trim() !== '' && display;
}

export function divider(): Part {
  return { type: ComponentType.Separator };
}

/** Needs a label, an emoji or both. */
export function button(id: string, label: string | undefined, look: ButtonLook = {}): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    style: STYLES[look.style ?? 'plain'],
    label: label && clip(label, 80),
    emoji: look.emoji ? { name: look.emoji } : undefined,
    disabled: look.disabled || undefined,
  };
}

export function linkButton(url: string, label: string): Button {
  return { type: ComponentType.Button, url, label: clip(label, 80), style: ButtonStyle.Link };
}

/** Up to five buttons, or one menu. */
export function row(...controls: Maybe<Button | Menu>[]): Part {
  const components = controls
    .filter((control) => control !== false && control !== undefined)
    .map((control) => ('toJSON' in control ? control.toJSON() : control));
  return components.length > 0 && { type: ComponentType.ActionRow, components };
}

export function rows(buttons: Button[], width = 5): Part[] {
  return Array.from({ length: Math.ceil(buttons.length / width) }, (_, index) =>
    row(...buttons.slice(index * width, (index + 1) * width)),
  );
}

export function menuOption(choice: Choice, isChosen: boolean): APISelectMenuOption {
  return {
    value: String(choice.value),
    label: clip(choice.label, 100),
    description: choice.description ? clip(choice.description, 100) : undefined,
    emoji: choice.emoji ? { name: choice.emoji } : undefined,
    default: isChosen,
  };
}

/** A closed menu shows only its current choice, so each label must make sense alone. */
export function menu(id: string, placeholder: string, choices: Choice[], current?: string | number): Part {
  const options = choices.map((choice) => menuOption(choice, choice.value === current));
  return row(new StringSelectMenuBuilder({ custom_id: id, placeholder: clip(placeholder, 150), options }));
}

/** A picture at full width. */
export function picture(attachment: Picture): Part {
  const item = { media: { url: `attachment://${attachment.name}` }, description: clip(attachment.alt, 1024) };
  return { component: { type: ComponentType.MediaGallery, items: [item] }, attachment };
}

/** A picture that Discord loads itself. */
export function webPicture(url: string, alt: string): Part {
  return { type: ComponentType.MediaGallery, items: [{ media: { url }, description: clip(alt, 1024) }] };
}

export function download(attachment: Attachment): Part {
  return {
    component: { type: ComponentType.File, file: { url: `attachment://${attachment.name}` } },
    attachment,
  };
}

/** For a place where Parlor may not attach files. The screen must have no pictures. */
export function withoutDownloads(screen: Screen): Screen {
  const components = screen.components.map((each) => ({
    ...each,
    components: each.components.filter(({ type }) => type !== ComponentType.File),
  }));
  return { ...screen, components, attachments: [] };
}

/** Text with a button or a small picture beside it. */
export function beside(accessory: Maybe<Button | Picture>, ...all: Maybe<string>[]): Part {
  if (!accessory) return text(...all);
  const components = [textDisplay(all)];
  if ('type' in accessory) return { type: ComponentType.Section, components, accessory };
  const thumbnail = {
    type: ComponentType.Thumbnail,
    media: { url: `attachment://${accessory.name}` },
    description: clip(accessory.alt, 1024),
  } as const;
  return {
    component: { type: ComponentType.Section, components, accessory: thumbnail },
    attachment: accessory,
  };
}

/** A short message with nothing to tap. */
export function note(markdown: string, tone: Tone = 'even'): Screen {
  return card(tone, text(markdown));
}
