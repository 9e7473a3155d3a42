import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { newPanel } from '../../src/delivery/panel.ts';
import { MessageSync } from '../../src/delivery/sync.ts';
import { WriteLock, writeLocks } from '../../src/delivery/write-lock.ts';
import { SECOND } from '../../src/time.ts';
import { testClock } from '../support/clock.ts';
import { tempStore } from '../support/store.ts';

const at = (version, panel = {}) => ({
  id: 'duel',
  version,
  location: { channel: 'c' },
  panels: { board: { ...newPanel({ audience: 0 }, version), ...panel } },
});

async function twoProcesses() {
  const [store, clock] = [await tempStore(), testClock()];
  const world = { stored: at(1), started: [], shown: [], targets: [], reports: [], delay: Promise.resolve() };
  const [one, other] = [0, 1].map(() => {
    const lock = new WriteLock(store, clock);
    async function write({ session, panel }) {
      world.targets.push(panel.message?.id);
      world.started.push(session.version);
      await world.delay;
      world.shown.push(session.version);
      return { message: { channel: 'c', id: 'm' } };
    }
    const parts = {
      transport: { write },
      read: async () => world.stored,
      lock: ({ id }, panel) => lock.acquire(id, panel),
      report: async (_, { result }) => void world.reports.push(result.message.id),
      render: async () => ({}),
      onResult() {},
      onError() {},
    };
    return new MessageSync(parts, clock);
  });
  return { store, clock, world, one, other, lock: () => store.get(writeLocks.key('duel', 'board')) };
}

describe('two processes that write one panel', () => {
  it('never show an older state after a newer one, however slow a write is', async () => {
    const { clock, world, one, other, lock } = await twoProcesses();
    let arrive = () => {};
    world.delay = new Promise((resolve) => {
      arrive = resolve;
    });
    void one.deliver(at(1));
    await expect.poll(() => world.started).toEqual([1]);
    Object.assign(world, { stored: at(2), delay: undefined });
    void other.deliver(at(2));
    for (let step = 0; step < 5; step++) {
      clock.advance(2 * SECOND);
      await expect.poll(async () => (await lock()).until).toBe(clock.now() + 5 * SECOND);
    }
    arrive();
    await Promise.all([one.idle(), other.idle()]);
    expect(world.shown).toEqual([1, 2]);
    expect(await lock()).toBeUndefined();
  });

  it('show the newest state, though the later writer was handed an older one', async () => {
    const { world, one, other } = await twoProcesses();
    world.stored = at(2);
    await one.deliver(at(2));
    await other.deliver(at(1));
    expect(world.shown).toEqual([2, 2]);
  });

  it('wait five seconds for one that died while writing', async () => {
    const { store, clock, world, other } = await twoProcesses();
    await new WriteLock(store, testClock()).acquire('duel', 'board');
    const delivered = other.deliver(at(1));
    clock.advance(4 * SECOND);
    await sleep(200);
    expect(world.shown).toEqual([]);
    clock.advance(SECOND);
    await delivered;
    expect(world.shown).toEqual([1]);
  });

  it('edit the message that the other has just posted, and post no second one', async () => {
    const { world, other } = await twoProcesses();
    world.stored = at(1, { message: { channel: 'c', id: 'm' } });
    await other.deliver(at(1));
    expect(world.targets).toEqual(['m']);
  });

  it('leave a panel to the one that is about to reply with it, which stores the reply', async () => {
    const { clock, world, one, other } = await twoProcesses();
    const moved = at(2, { message: { channel: 'c', private: true, token: { value: 't', at: clock.now() } } });
    world.stored = moved;
    await one.deliver(at(1));
    world.stored = at(3, { status: 'unreachable' });
    await other.reply(moved, 'board', async () => ({ channel: 'c', id: 'reply' }));
    expect([world.started, world.reports]).toEqual([[], ['reply']]);
  });

  it('reply without the lock while the store is down, but edit no message', async () => {
    const { store, world, one } = await twoProcesses();
    vi.spyOn(store, 'commit').mockRejectedValue(new Error('down'));
    await one.deliver(at(1));
    const tap = { update: vi.fn() };
    await one.update(at(1), 'board', { channel: 'c', id: 'm' }, tap);
    expect(tap.update).not.toHaveBeenCalled();
    const reply = { channel: 'c', id: 'reply' };
    expect(await one.reply(at(1), 'board', async () => reply)).toBe(reply);
    expect(world.started).toEqual([]);
  });
});
