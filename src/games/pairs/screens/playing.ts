import type { Seat } from '../../../engine/contract.ts';
import { leaveButton, rulesButton } from '../../../screens/controls.ts';
import { type Button, button, card, type Maybe, row, type Screen, text } from '../../../screens/kit.ts';
import { BLANK_LINE } from '../../../screens/markdown.ts';
import { columnLetter } from '../../../screens/picker.ts';
import { type TimeLimit, timeLimitLine, withLateWarning } from '../../../screens/time-limit.ts';
import { SECOND } from '../../../time.ts';
import { type Card, rankOf, SECONDS, type Size } from '../rules/cards.ts';
import { TURN_MS } from '../rules/rules.ts';
import { isOpen, ownerOf, type Spot, seatToPlay, type View } from '../rules/state.ts';
import { computerToPlay, MISS_MS } from '../rules/turning.ts';
import { boardParts } from './board.ts';
import { duration, faceOf, isFullDeck, type PairsScene, spotName } from './words.ts';

const SEATS: readonly Seat[] = [0, 1];
/** The colours of each seat's pairs. */
const SEAT_MARKS = ['🟢', '🔴'] as const;

export function scoreLine({ t, view, names }: PairsScene): string {
  const [firstScore, secondScore] = view.score;
  if (view.mode !== 'clock')
    return t('pairs.score', { first: names[0], second: names[1], firstScore, secondScore });
  const progress = t('pairs.progress', { found: firstScore, pairs: view.faces.length / 2 });
  return `${progress} · ${t('pairs.flips', { flips: view.flips })}`;
}

/** Who took which pairs, in words. */
export function ownerLines({ view, names }: PairsScene): string[] {
  if (view.mode === 'clock') return [];
  return SEATS.map((seat) => {
    const isTheirs = (spot: Spot): boolean => !isOpen(view, spot) && ownerOf(view, spot) === seat;
    const ranks = view.faces.flatMap((face, spot) => (isTheirs(spot) ? rankOf(face as Card) : []));
    const oneOfEachPair = ranks.sort().filter((_, index) => index % 2 === 0);
    return `-# ${SEAT_MARKS[seat]} ${names[seat]}: ${oneOfEachPair.join(' ') || '–'}`;
  });
}

/** Says in words what the colours say. */
function statusLine({ t, view, pictures }: PairsScene): string {
  const { held, missed, found } = view;
  const spotsHaveNames = isFullDeck(view) || !pictures;
  const named = (spot: Spot): string => {
    const face = faceOf(view.faces[spot] as Card);
    return spotsHaveNames ? t('pairs.card', { face, spot: spotName(view, spot) }) : `**${face}**`;
  };
  const [first, second] = found ?? (held === undefined ? missed : [held, ...missed]);
  if (first === undefined) return t('pairs.status.choose');
  if (second === undefined)
    return t(computerToPlay(view) ? 'pairs.status.computer' : 'pairs.status.held', { card: named(first) });
  const cards = { first: named(first), second: named(second) };
  return t(found ? 'pairs.status.found' : 'pairs.status.missed', cards);
}

function smallPrint({ t, view }: PairsScene): Maybe<string> {
  if (view.cutShort.length > 0)
    return `-# ${t('pairs.cutShort', { cards: view.cutShort.map(faceOf).join(' ') })}`;
  // In a duel the clock takes this line's room on a phone.
  if (isFullDeck(view) && view.mode !== 'duel')
    return `-# ${t('pairs.column', { column: columnLetter(view.column) })}`;
  return view.mode === 'clock' && `-# ${BLANK_LINE}`;
}

function timeLimit({ t, view }: PairsScene): TimeLimit | undefined {
  if (view.timeUpAt === undefined) return undefined;
  const allowed = SECONDS[view.faces.length as Size][view.level] * SECOND;
  const words =
    view.mode === 'duel'
      ? t('pairs.clock.try', { seconds: TURN_MS / SECOND })
      : t('pairs.level.clock', { time: duration(t, allowed) });
  return { words, endsAt: view.timeUpAt };
}

/** A duel's shared message follows nobody's preferences, so a duellist may play on a private copy in text. */
function textBoardButton({ t, ids, duel, pictures }: PairsScene): Maybe<Button> {
  if (!duel) return undefined;
  // The rules know no such move, and any stale move redraws its message.
  return pictures
    ? button(ids.privateView('text'), t('button.textBoard'))
    : button(ids.move('refresh'), t('pairs.button.refresh'));
}

/** Every state has the same few short lines, so that the cards never move under a thumb. */
function playing(scene: PairsScene): Screen {
  const { t, view, names, pictures } = scene;
  const limit = timeLimit(scene);
  const seat = seatToPlay(view);
  const isAlone = view.mode === 'clock';
  const screen = card(
    'brand',
    text(
      !isFullDeck(view) && `## 🃏 ${t('pairs.title')}`,
      isAlone ? scoreLine(scene) : `${SEAT_MARKS[0]} ${scoreLine(scene)} ${SEAT_MARKS[1]}`,
      !isAlone && t('pairs.turn', { name: names[seat] }),
      limit && timeLimitLine(scene, limit),
    ),
    ...boardParts(scene),
    text(statusLine(scene), smallPrint(scene), ...(pictures ? [] : ownerLines(scene))),
    row(rulesButton(scene), textBoardButton(scene), leaveButton(scene)),
  );
  return withLateWarning(screen, scene.now, limit);
}

function withMissesTurnedBack(view: View): View {
  const faces = view.faces.map((face, spot) => (view.missed.includes(spot) ? null : face));
  return { ...view, faces, missed: [], cutShort: [] };
}

/** Against the clock a miss is shown once, and a later frame turns it back. */
export function renderPlaying(scene: PairsScene): Screen {
  const { view, frame, now } = scene;
  if (view.missesEndAt === undefined) return playing(scene);
  // A first drawing may wait behind other writes, but not for this long.
  const wasShown = frame || now >= view.missesEndAt + MISS_MS;
  if (wasShown) return playing({ ...scene, view: withMissesTurnedBack(view) });
  return { ...playing(scene), redrawAt: now + MISS_MS };
}
