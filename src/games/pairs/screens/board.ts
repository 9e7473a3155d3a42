import {
  type Button,
  type ButtonLook,
  button,
  type Part,
  picture,
  rows,
  text,
} from '../../../screens/kit.ts';
import { columnLetter, pickerParts } from '../../../screens/picker.ts';
import { type Card, DECK_COLUMNS, rankOf } from '../rules/cards.ts';
import { isOpen, NO_SPOT, ownerOf, type Spot, type View } from '../rules/state.ts';
import { computerToPlay } from '../rules/turning.ts';
import { deckPicture } from './pictures.ts';
import { DECK_ROWS, faceOf, isFullDeck, type PairsScene, spotName } from './words.ts';

/** Four of Discord's narrowest buttons fit a phone, and no label here is wide enough to stretch one. */
const BUTTONS_ACROSS = 4;

const CARD_BACK = '🎴';

function lookOf(view: View, spot: Spot): ButtonLook {
  if (!isOpen(view, spot)) return { style: ownerOf(view, spot) === 0 ? 'good' : 'bad', disabled: true };
  // Against an opponent, red marks their pairs.
  if (view.missed.includes(spot) && view.mode === 'clock') return { style: 'bad' };
  if (view.faces[spot] !== null) return { disabled: view.outcome !== undefined };
  return { style: 'main', disabled: computerToPlay(view) };
}

/** A back is blue and has no rank on it. A text board numbers it, for screen readers. */
function cardButton({ ids, view, pictures }: PairsScene, spot: Spot, card: Card | null): Button {
  const id = ids.move(spot === view.held ? 'down' : 'up', view.turn, spot);
  const look = lookOf(view, spot);
  if (card !== null) return button(id, faceOf(card), look);
  // Not a spread of `look`, which is several times slower, and this runs for every card of every move.
  return pictures
    ? button(id, undefined, { emoji: CARD_BACK, style: look.style, disabled: look.disabled })
    : button(id, spotName(view, spot), look);
}

/** Ranks alone, as suits do not matter and would make it too wide for a phone. */
function textDeck({ t, view }: PairsScene): Part {
  const cells = view.faces.map((card, spot) =>
    card === null ? ' · ' : rankOf(card).padStart(2) + (isOpen(view, spot) ? '*' : ' '),
  );
  const letters = Array.from({ length: DECK_COLUMNS }, (_, column) => ` ${columnLetter(column)} `);
  const lines = Array.from(
    { length: DECK_ROWS },
    (_, row) => `${row + 1} ${cells.slice(row * DECK_COLUMNS, (row + 1) * DECK_COLUMNS).join('')}`,
  );
  return text('```', `  ${letters.join('')}`, ...lines, '```', `-# ${t('pairs.key')}`);
}

function picker({ ids, view }: PairsScene): Part[] {
  return pickerParts({
    columns: DECK_COLUMNS,
    rows: DECK_ROWS,
    chosen: view.column,
    isOpen: (column, row) => isOpen(view, row * DECK_COLUMNS + column),
    columnId: (column) => ids.move('column', view.turn, column),
    squareId: (_, row) => ids.move('row', view.turn, row, view.held ?? NO_SPOT),
    disabled: computerToPlay(view),
  });
}

/** The cards, and the buttons that turn them. */
export function boardParts(scene: PairsScene): Part[] {
  const { t, view } = scene;
  if (!isFullDeck(view)) {
    return rows(
      view.faces.map((card, spot) => cardButton(scene, spot, card)),
      BUTTONS_ACROSS,
    );
  }
  return [
    scene.pictures ? picture(deckPicture(t, view)) : textDeck(scene),
    ...(view.outcome ? [] : picker(scene)),
  ];
}
