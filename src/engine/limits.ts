import { DAY, MINUTE } from '../time.ts';

export const MAX_OPEN_GAMES = 10;
export const CHALLENGE_LIFE: number = 10 * MINUTE;
export const IDLE_LIFE: number = 7 * DAY;
/** How long a clock waits for a tap to bring its panel back, so that deleting the message stalls nothing for ever. */
export const TAP_WAIT: number = 30 * MINUTE;
/** How long the buttons of a finished game still answer. */
export const FINISHED_TTL: number = 7 * DAY;
