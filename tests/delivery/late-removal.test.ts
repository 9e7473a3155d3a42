import { expect, it } from 'vitest';
import { newPanel } from '../../src/delivery/panel.ts';
import { MessageSync } from '../../src/delivery/sync.ts';
import { testClock } from '../support/clock.ts';

it('never shows an older board because deleting an outdated notice was slow', async () => {
  const at = (version, panels) => ({ id: 'duel', version, location: { channel: 'c' }, panels });
  const board = (version) => ({ board: newPanel({ audience: 0 }, version) });
  const shown = [];
  let finishRemoving = () => {};
  let noteRemoving = () => {};
  const removing = new Promise((resolve) => {
    noteRemoving = resolve;
  });
  const transport = {
    async write({ session, name }) {
      if (name === 'board') shown.push(session.version);
      return { message: { channel: 'c', id: name } };
    },
    remove: () =>
      new Promise((resolve) => {
        finishRemoving = resolve;
        noteRemoving();
      }),
  };
  // While the notice was being posted, a move made it needless and changed the board.
  const report = async (_, { panel }) => (panel === 'notice' ? at(2, board(2)) : undefined);
  const sync = new MessageSync({ transport, report, lock() {}, onResult() {}, onError() {} }, testClock());

  void sync.deliver(at(1, { notice: newPanel({ audience: 0, final: true, temporary: true }, 1) }));
  await removing;
  await new Promise(setImmediate);
  await sync.deliver(at(3, board(3)));
  finishRemoving();
  await sync.idle();
  expect(shown).toEqual([2, 3]);
});
