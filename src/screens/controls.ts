import { LEVELS, type Level, otherSeat, type Verdict } from '../engine/contract.ts';
import { commandId } from './custom-id.ts';
import {
  type Button,
  beside,
  button,
  type Choice,
  type Maybe,
  menu,
  type Part,
  row,
  type Tone,
  text,
} from './kit.ts';
import { verdictPicture } from './pictures/verdict.ts';
import type { Scene } from './scene.ts';
import { awardLines } from './scores/ending.ts';
import { offerLimit, timeLimitLine } from './time-limit.ts';

const LEVEL_EMOJI: Record<Level, string> = { easy: '🌱', medium: '🎯', hard: '🔥' };
const VERDICT_MARKS: Record<Verdict, string> = { win: '🏆', draw: '🤝', loss: '❌' };
export const VERDICT_TONES: Record<Verdict, Tone> = { win: 'good', draw: 'even', loss: 'bad' };

/** A duel's message is shared, and somebody has won, so it is never red. */
export const shownVerdict = ({ duel }: Scene, verdict: Verdict): Verdict =>
  duel && verdict === 'loss' ? 'win' : verdict;

export function rulesButton({ ids, t }: Scene): Button {
  return button(ids.privateView('rules'), t('button.rules'));
}

/** `Reset` when playing alone, `Resign` in a duel. */
export function leaveButton({ ids, t, duel, origin }: Scene): Maybe<Button> {
  if (duel) return button(ids.action('resign'), t('button.resign'));
  return !origin?.fixed && button(ids.action('reset'), t('button.reset'));
}

export function challengeButton({ ids, t, canChallenge }: Scene): Maybe<Button> {
  return canChallenge && button(ids.action('challenge'), t('button.challengeAnyone'), { emoji: '⚔️' });
}

/** A menu on an opening screen. `resets` names options that depend on this one. */
export function optionMenu(
  scene: Scene,
  option: { name: string; placeholder: string; current: string | number; resets?: string[] },
  choices: Choice[],
): Part {
  const also = Object.fromEntries((option.resets ?? []).map((name) => [name, '']));
  return (
    !scene.duel &&
    !scene.origin?.fixed &&
    menu(scene.ids.menu(option.name, also), option.placeholder, choices, option.current)
  );
}

export function levelMenu(scene: Scene, current: Level, describe: (level: Level) => string): Part {
  const choices = LEVELS.map((level) => ({
    value: level,
    label: scene.t(`level.${level}`),
    description: describe(level),
    emoji: LEVEL_EMOJI[level],
  }));
  return optionMenu(scene, { name: 'level', placeholder: scene.t('menu.level'), current }, choices);
}

/** Offers the next level up to a player who has beaten this one. */
export function harderButton({ t, ids }: Scene, beaten: Maybe<Level>): Maybe<Button> {
  const level = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  return level && button(ids.again({ level }), t('button.harder', { level: t(`level.${level}`) }));
}

/** Opens an ending: the headline and its details, beside a trophy, a cross or scales. */
export function verdictPart(
  { t, pictures }: Scene,
  verdict: Verdict,
  headline: string,
  ...details: Maybe<string>[]
): Part {
  if (pictures) return beside(verdictPicture(t, verdict), `### ${headline}`, ...details);
  return text(`### ${VERDICT_MARKS[verdict]} ${headline}`, ...details);
}

/** Closes every ending: points and rank, then `Play again`, any buttons of the game's own, and the leaderboard. */
export function endingParts(scene: Scene, ...extra: Maybe<Button>[]): Part[] {
  const { t, ids, names, rematch, ending, origin } = scene;
  return [
    text(origin?.summary, ...(ending ? awardLines(t, ending, names) : [])),
    rematch &&
      text(
        t('duel.rematch', { name: names[rematch.by], other: names[otherSeat(rematch.by)] }),
        timeLimitLine(scene, offerLimit(t, rematch.until)),
      ),
    origin?.fixed
      ? row(button(origin.button.id, origin.button.label, { style: 'main' }))
      : row(
          button(ids.again(), t('button.playAgain'), { style: 'main' }),
          ...extra,
          button(commandId('leaderboard', 'open', ending?.server ?? ''), t('button.leaderboard')),
        ),
  ];
}
