import { expect, test } from 'vitest';

import { Inquiry } from './inquiry.svelte';

function setUp() {
  const listeners = [];
  const backend = { startJob: async (_, hear) => void listeners.push(hear) };
  return { inquiry: new Inquiry({}, { backend, notices: { warn() {} } }), listeners };
}

test('a late answer never overwrites a newer one', () => {
  const { inquiry, listeners } = setUp();
  inquiry.run({});
  inquiry.run({});
  listeners[1]({ kind: 'done', report: { finding: 'new' } });
  listeners[0]({ kind: 'done', report: { finding: 'old' } });
  expect([inquiry.finished, inquiry.progress]).toEqual(['new', null]);
});

test('a cancelled job shows how far it came, and does not count as finished', () => {
  const { inquiry, listeners } = setUp();
  inquiry.run({});
  listeners[0]({ kind: 'progress', report: { done: 0.5, finding: 'half' } });
  listeners[0]({ kind: 'cancelled' });
  expect([inquiry.partial, inquiry.finished, inquiry.progress]).toEqual(['half', null, null]);
});
