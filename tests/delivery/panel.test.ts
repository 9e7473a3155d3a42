import { describe, expect, it } from 'vitest';
import { nextPanel } from '../../src/delivery/panel.ts';

const message = (id, more = {}) => ({ channel: 'home', canAttach: true, id, ...more });
const token = (at) => ({ token: { value: `token ${at}`, at } });
const [a, b] = [message('a'), message('b')];
const panel = (status, more = {}) => ({ audience: 'everyone', changed: 5, message: a, status, ...more });
const sent = (version, written = a, linked = []) => ({ type: 'sent', version, message: written, linked });
const tapped = (on, answerSuffices) => ({ type: 'tapped', message: on, answerSuffices });
const next = (before, event, mayHaveSeveralWriters = false) =>
  nextPanel(before, event, { channel: 'home', mayHaveSeveralWriters });

describe('a panel’s status', () => {
  it.each([
    // The event, and what it makes of a shown, a dirty and an unreachable panel.
    ['a change', { type: 'changed', version: 6 }, 'dirty', 'dirty', 'unreachable'],
    ['a move', { type: 'moved', version: 6, message: b }, 'dirty', 'dirty', 'dirty'],
    ['Play again', { type: 'revived' }, 'dirty', 'dirty', 'dirty'],
    ['a tap whose answer suffices', tapped(a, true), 'shown', 'shown', 'shown'],
    ['any other tap', tapped(a, false), 'dirty', 'dirty', 'dirty'],
    [
      'a tap on a private copy',
      tapped(message('c', { private: true }), true),
      'shown',
      'dirty',
      'unreachable',
    ],
    [
      'a tap in another channel',
      tapped(message('c', { channel: 'away' }), true),
      'shown',
      'dirty',
      'unreachable',
    ],
    ['a write of the newest state', sent(5, { ...a }), 'shown', 'shown', 'shown'],
    ['a write of an older state', sent(4, { ...a }), 'shown', 'dirty', 'dirty'],
    ['a duplicate post', sent(5, b), 'dirty', 'dirty', 'unreachable'],
    ['a write that may yet work', { type: 'retry' }, 'dirty', 'dirty', 'unreachable'],
    ['a refusal', { type: 'failed', message: a }, 'unreachable', 'unreachable', 'unreachable'],
    [
      'a refusal of a message that it has left',
      { type: 'failed', message: b },
      'shown',
      'dirty',
      'unreachable',
    ],
  ])('after %s', (_, event, ...expected) => {
    const after = ['shown', 'dirty', 'unreachable'].map(
      (status) => next(Object.freeze(panel(status)), event).status,
    );
    expect(after).toEqual(expected);
  });

  it('is dirty after an older write where another process may have written too', () => {
    expect(next(panel('shown'), sent(4), true).status).toBe('dirty');
  });
});

describe('a panel’s messages', () => {
  const moving = panel('dirty', { message: undefined, oldMessages: [a] });

  it.each([
    [
      'leave the old one to be linked after a move',
      panel('shown'),
      { type: 'moved', version: 6, message: b },
      { message: b, oldMessages: [a] },
    ],
    [
      'forget an unreachable one',
      panel('unreachable'),
      { type: 'moved', version: 6, message: b },
      { message: b, oldMessages: undefined },
    ],
    [
      'follow a tap to another message',
      panel('shown'),
      tapped(b, true),
      { message: b, oldMessages: [a], status: 'dirty' },
    ],
    [
      'take back an old one that is tapped',
      panel('dirty', { message: b, oldMessages: [a] }),
      tapped(a, true),
      { message: a, oldMessages: [b] },
    ],
    ['adopt a new post', moving, sent(5, b), { message: b, oldMessages: [a], status: 'dirty' }],
    [
      'are done with an old one once it is linked',
      moving,
      sent(5, b, ['a']),
      { message: b, oldMessages: undefined, status: 'shown' },
    ],
    [
      'stay public when a reply is forced to be private',
      moving,
      sent(5, message('c', { private: true })),
      { message: a, oldMessages: undefined },
    ],
    ['keep a duplicate post to be linked', panel('dirty'), sent(5, b), { message: a, oldMessages: [b] }],
  ])('%s', (_, before, event, expected) => {
    expect(next(before, event)).toMatchObject(expected);
  });

  it.each([
    ['is taken from a tap whose answer suffices', tapped(message('a', token(3)), true), 3],
    ['waits for the answer to any other tap', tapped(message('a', token(3)), false), 2],
    ['is taken from a write', sent(5, message('a', token(3))), 3],
    ['is not replaced by an older one', sent(5, message('a', token(1))), 2],
  ])('have a token that %s', (_, event, at) => {
    expect(next(panel('dirty', { message: message('a', token(2)) }), event).message.token.at).toBe(at);
  });
});
