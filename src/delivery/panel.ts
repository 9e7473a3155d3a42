import { z } from 'zod';
import { type Message, messageSchema } from './message.ts';

/** One message of a game, as the rules ask for it. */
export interface PanelSpec {
  /** A seat, or everyone. */
  audience: 0 | 1 | 'everyone';
  /** Belongs in its player's DMs. */
  direct?: boolean;
  /** Rendered once more when it gets this flag, then left alone. A direct, final panel is a notice. */
  final?: boolean;
  /** Its message is deleted once the rules no longer list it. */
  temporary?: boolean;
}

/**
 * - `shown`: the message is up to date, or a tap's own answer is about to make it so.
 * - `dirty`: a write is needed, and is retried until it is sent or fails for good.
 * - `unreachable`: Discord refused it for good. Nothing is written until a tap, `Resume` or `Play again`.
 */
export const PANEL_STATUSES = ['shown', 'dirty', 'unreachable'] as const;

export interface PanelState extends PanelSpec {
  status: (typeof PANEL_STATUSES)[number];
  /** The session version at which this panel last changed. */
  changed: number;
  /** Absent until one has been posted. */
  message?: Message;
  /** Messages that showed it before. Each must still be edited into a link, so that it does not look live. */
  oldMessages?: Message[];
}

export const panelSchema: z.ZodType<PanelState> = z.object({
  audience: z.literal([0, 1, 'everyone']),
  direct: z.boolean().optional(),
  final: z.boolean().optional(),
  temporary: z.boolean().optional(),
  status: z.enum(PANEL_STATUSES),
  changed: z.int(),
  message: messageSchema.optional(),
  oldMessages: z.array(messageSchema).optional(),
});

/** How a write ended. `version` is that of the session that was rendered. */
export type WriteResult =
  | { type: 'sent'; version: number; message: Message; linked?: (string | undefined)[] }
  | { type: 'retry' }
  | { type: 'failed'; message?: Message };

export type PanelEvent =
  | { type: 'changed'; version: number; spec?: PanelSpec }
  /** To this message, or without one to a new post. */
  | { type: 'moved'; version: number; message?: Message }
  /** With `answerSuffices`, no write will be reported unless the tap's answer fails. */
  | { type: 'tapped'; message: Message; answerSuffices: boolean }
  | { type: 'revived' }
  | WriteResult;

export interface PanelSetting {
  /** The channel in which the game is played. */
  channel: string;
  /** Its timers and its taps, as in DMs or on a user install, may be handled by different processes. */
  mayHaveSeveralWriters: boolean;
}

export function newPanel(spec: PanelSpec, version: number): PanelState {
  return { status: 'dirty', changed: version, ...spec };
}

/** A panel for everyone must stay where everyone can see it, so a private or far-off copy never replaces it. */
export function canShowIn({ audience }: PanelSpec, message: Message, channel: string): boolean {
  return audience !== 'everyone' || (!message.private && message.channel === channel);
}

export function isOldMessage({ oldMessages }: PanelState, message: Message): boolean {
  return oldMessages?.some(({ id }) => id === message.id) ?? false;
}

function withOld(panel: PanelState, message: Message): PanelState {
  return isOldMessage(panel, message)
    ? panel
    : { ...panel, oldMessages: [...(panel.oldMessages ?? []), message] };
}

function withoutOld(panel: PanelState, ids: (string | undefined)[]): PanelState {
  const rest = panel.oldMessages?.filter(({ id }) => !ids.includes(id));
  return { ...panel, oldMessages: rest?.length ? rest : undefined };
}

function movedTo(panel: PanelState, message: Message | undefined): PanelState {
  const current = panel.message;
  const leavesLiveMessage =
    current?.id !== undefined && current.id !== message?.id && panel.status !== 'unreachable';
  return { ...withoutOld(leavesLiveMessage ? withOld(panel, current) : panel, [message?.id]), message };
}

function afterTap(panel: PanelState, tapped: Message, answerSuffices: boolean): PanelState {
  const moved = movedTo(panel, tapped);
  if (answerSuffices && !moved.oldMessages) return { ...moved, status: 'shown' };
  // The tap's token works only once the tap has been answered, so it is stored when that is reported.
  const token = panel.message?.id === tapped.id ? panel.message?.token : undefined;
  return { ...moved, status: 'dirty', message: { ...tapped, token } };
}

/** Decides which message is the panel's own, now that `written` exists. */
function withWritten(panel: PanelState, written: Message, channel: string): PanelState {
  const current = panel.message;
  if (isOldMessage(panel, written)) return panel;
  const suitable = canShowIn(panel, written, channel);
  if (!current?.id) {
    // Discord may force a reply to be private, and then a shared panel stays where it was.
    const message = suitable ? written : (panel.oldMessages?.at(-1) ?? written);
    return { ...withoutOld(panel, [message.id]), message };
  }
  if (written.id !== current.id) return suitable ? withOld(panel, written) : panel;
  const hasNewerToken = (current.token?.at ?? 0) > (written.token?.at ?? 0);
  return hasNewerToken ? panel : { ...panel, message: written };
}

function afterSent(
  before: PanelState,
  sent: WriteResult & { type: 'sent' },
  setting: PanelSetting,
): PanelState {
  const panel = withWritten(before, sent.message, setting.channel);
  const stillUnreachable = before.status === 'unreachable' && panel.message === before.message;
  if (stillUnreachable) return panel;
  if (sent.version >= panel.changed) {
    const linked = withoutOld(panel, sent.linked ?? []);
    return { ...linked, status: linked.oldMessages ? 'dirty' : 'shown' };
  }
  // Another process may have shown a newer state, which this slower write has now covered.
  const newerAnswerFollows =
    before.status === 'shown' && !setting.mayHaveSeveralWriters && !panel.oldMessages;
  return { ...panel, status: newerAnswerFollows ? 'shown' : 'dirty' };
}

function afterFailure(panel: PanelState, tried: Message | undefined): PanelState {
  const hasAnotherRoute = panel.message?.id !== tried?.id || panel.message?.token?.at !== tried?.token?.at;
  return hasAnotherRoute ? panel : { ...panel, status: 'unreachable' };
}

/** The only place where a panel's state changes. */
export function nextPanel(panel: PanelState, event: PanelEvent, setting: PanelSetting): PanelState {
  const dirtyIfReachable = panel.status === 'unreachable' ? 'unreachable' : 'dirty';
  switch (event.type) {
    case 'changed': {
      const { message, oldMessages } = panel;
      return {
        ...(event.spec ?? panel),
        status: dirtyIfReachable,
        changed: event.version,
        message,
        oldMessages,
      };
    }
    case 'moved':
      return { ...movedTo(panel, event.message), status: 'dirty', changed: event.version };
    case 'tapped':
      if (!canShowIn(panel, event.message, setting.channel)) return panel;
      return afterTap(panel, event.message, event.answerSuffices);
    case 'revived':
      return { ...panel, status: 'dirty' };
    case 'sent':
      return afterSent(panel, event, setting);
    case 'retry':
      return { ...panel, status: dirtyIfReachable };
    case 'failed':
      return afterFailure(panel, event.message);
  }
}

export function dirtyPanels(panels: Record<string, PanelState>): string[] {
  return Object.keys(panels).filter((name) => panels[name]?.status === 'dirty');
}

/** What the engine is told of a write. */
export interface Delivery {
  panel: string;
  result: WriteResult;
  /** When the write began. */
  startedAt: number;
  /** When a new message appeared, by its id. */
  postedAt?: number;
}
