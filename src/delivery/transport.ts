import type { Screen } from '../screens/kit.ts';
import type { Location, Message } from './message.ts';
import type { Delivery, PanelState, WriteResult } from './panel.ts';

/** What delivery needs to know of a session. */
export interface HasPanels {
  id: string;
  version: number;
  location: Location;
  panels: Record<string, PanelState>;
  /** Set while a clock waits for a panel to be shown. */
  clockHold?: unknown;
}

/** Renders a panel for the message that will carry it. */
export type Render = (message: Message) => Promise<Screen>;

export interface PanelWrite<Session> {
  session: Session;
  name: string;
  panel: PanelState;
  render: Render;
  isDecoration?: boolean;
}

export interface Written {
  message: Message;
  /** When a new message appeared, by its id. */
  postedAt?: number;
}

/** There is no way left to write this message, so trying again is no use. */
export class Unreachable extends Error {}

/** Writes messages when there is no tap to answer. Any error but `Unreachable` is worth another try. */
export interface Transport<Session> {
  write(write: PanelWrite<Session>): Promise<Written>;
  remove(message: Message): Promise<void>;
  /** How long decoration must wait, to leave room under the rate limits for what matters. */
  decorationWait(message: Message): number;
}

export interface SyncParts<Session> {
  transport: Transport<Session>;
  read(id: string): Promise<Session>;
  /** Waits until no other process is writing the panel. Returns nothing if no other can. */
  lock(session: Session, panel: string): Promise<() => Promise<void>> | undefined;
  render(session: Session, panel: string, message: Message, isDecoration: boolean): Promise<Screen>;
  /** What stays in a message after its panel has moved to another. */
  renderLink(session: Session, panel: PanelState, move: { from: Message; to: Message }): Promise<Screen>;
  /** Stores how a write went. Returns the session as it then is, or nothing if that failed. Never rejects. */
  report(session: Session, delivery: Delivery): Promise<Session | undefined>;
  onResult(result: WriteResult): void;
  onError(error: unknown, session: Session, panel: string): void;
}
