import { otherSeat, type Seat } from '../../../engine/contract.ts';
import {
  challengeButton,
  leaveButton,
  levelMenu,
  optionMenu,
  rulesButton,
} from '../../../screens/controls.ts';
import {
  type Button,
  button,
  card,
  divider,
  type Part,
  row,
  type Screen,
  text,
} from '../../../screens/kit.ts';
import { columnLetter, pickerParts } from '../../../screens/picker.ts';
import { CLASSIC, collision, type Ship, SMALLEST } from '../rules/fleet.ts';
import { MODES, termsOf } from '../rules/options.ts';
import type { BattleshipScene } from './board.ts';
import { fleetBoard, fleetNotes } from './board-parts.ts';
import { clockLine, termsLine, titleLine } from './lines.ts';
import { endsOf } from './text-board.ts';

const MODE_EMOJI = { fleet: '🚢', scatter: '⛵' } as const;
const SIZES: number[] = Array.from({ length: CLASSIC - SMALLEST + 1 }, (_, index) => SMALLEST + index);

function menus(scene: BattleshipScene): Part[] {
  const { t, view } = scene;
  const { mode, size } = view.terms;
  const modes = MODES.map((value) => ({
    value,
    label: t(`battleship.mode.${value}`),
    description: t(`battleship.mode.${value}.about`),
    emoji: MODE_EMOJI[value],
  }));
  const sizes = SIZES.map((value) => {
    const { fleet, shots } = termsOf({ mode, size: value });
    const description = t(`battleship.size.${mode}`, { ships: fleet.length, shots });
    return { value, label: t('battleship.size', { size: value }), description, emoji: '🗺️' };
  });
  return [
    optionMenu(
      scene,
      { name: 'mode', placeholder: t('battleship.menu.mode'), current: mode, resets: ['shots'] },
      modes,
    ),
    optionMenu(
      scene,
      { name: 'size', placeholder: t('battleship.menu.size'), current: size, resets: ['shots'] },
      sizes,
    ),
    mode === 'fleet' && levelMenu(scene, view.level, (level) => t(`battleship.level.${level}`)),
  ];
}

/** A warning takes the place of the prompt, so that it never moves the buttons. */
function promptLine({ t, view }: BattleshipScene, ships: Ship[]): string {
  if (collision(ships, view.terms.size)) return t('battleship.placing.overlap');
  if (view.held === undefined || view.allPlaced) return t('battleship.placing.prompt');
  if (view.aim === undefined) return t('battleship.placing.column');
  return t('battleship.placing.row', { column: columnLetter(view.aim) });
}

function movingParts(scene: BattleshipScene, ships: Ship[], held: number): Part[] {
  const { t, ids, view } = scene;
  const { size } = view.terms;
  const ship = ships[held] as Ship;
  const { from, to } = endsOf(ship, size);
  return [
    text(`🚢 **${t(`battleship.ship.${ship.kind}`)}** ${from}–${to}`, promptLine(scene, ships)),
    row(
      button(ids.move('nudge', 'turn'), t('battleship.button.turn'), { emoji: '🔄' }),
      button(ids.move('hold', (held + 1) % ships.length), t('battleship.button.nextShip')),
    ),
    ...pickerParts({
      columns: size,
      rows: size,
      chosen: view.aim,
      isOpen: () => true,
      columnId: (column) => ids.move('toColumn', column),
      squareId: (_, line) => ids.move('toRow', held, line),
    }),
    divider(),
    row(startButton(scene), button(ids.move('release'), t('button.back'))),
  ];
}

function startButton({ t, ids }: BattleshipScene): Button {
  return button(ids.move('start'), t('button.start'), { style: 'good' });
}

function openingParts(scene: BattleshipScene, ships: Ship[]): Part[] {
  const { t, ids, view, duel } = scene;
  return [
    text(promptLine(scene, ships)),
    row(startButton(scene), button(ids.move('shuffle'), t('button.shuffle'))),
    view.terms.mode === 'fleet' &&
      row(
        button(ids.move('hold', 0), t('battleship.button.arrange')),
        button(ids.move('restore'), t('battleship.button.restore'), { disabled: !view.canRestore }),
      ),
    ...menus(scene),
    // Keeps a thumb that is busy with the fleet off Resign.
    duel && divider(),
  ];
}

/** The opening screen, and each duellist's until both are ready. */
export function renderPlacing(scene: BattleshipScene, seat: Seat): Screen {
  const { t, view, names, duel } = scene;
  const { ships } = view.charts[seat];
  const rival = { name: names[otherSeat(seat)] };
  const top = [
    // The picker leaves a phone no room for a heading.
    view.held === undefined &&
      text(titleLine(t), termsLine(t, view.terms), duel && `-# ${t('battleship.against', rival)}`),
    fleetBoard(scene, seat),
    text(clockLine(scene)),
  ];
  const footer = row(rulesButton(scene), duel ? leaveButton(scene) : challengeButton(scene));
  const notes = fleetNotes(scene, seat);
  if (view.ready[seat])
    return card('even', ...top, text(t('battleship.placing.waiting', rival)), footer, notes);
  const tone = collision(ships, view.terms.size) ? 'bad' : 'brand';
  if (view.held !== undefined) return card(tone, ...top, ...movingParts(scene, ships, view.held), notes);
  return card(tone, ...top, ...openingParts(scene, ships), footer, notes);
}
