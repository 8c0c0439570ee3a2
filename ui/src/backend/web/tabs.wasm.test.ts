// Several tabs on one database, each with the real API. Only the browser is a stand-in.

import { readFileSync } from 'node:fs';

import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';

import { Instance } from './instance';
import { serve } from './server';
import { Store } from './store';

const module = new WebAssembly.Module(readFileSync('../target/wasm/bound/untwist_wasm_bg.wasm'));
const fixture = (name) =>
  JSON.parse(readFileSync(`../src-tauri/crates/api/tests/fixtures/${name}-2.json`, 'utf8')).data;

const browser = vi.hoisted(() => ({ chance: () => 1, sites: 0, channels: [] }));
const pause = () => new Promise((wake) => setTimeout(wake, 3 * browser.chance()));

/** The module's glue holds one instance, so each worker imports it afresh. */
const freshInstance = () => (vi.resetModules(), import('#wasm/untwist_wasm.js'));

/** A worker's messages keep their order, but take their time. */
vi.mock('./worker?worker&inline', () => ({
  default: class {
    #inward = Promise.resolve();
    #outward = Promise.resolve();
    #take = freshInstance().then(({ default: initialise, ask }) =>
      serve({ initialise, ask }, (data) => {
        this.#outward = this.#outward.then(pause).then(() => this.onmessage({ data }));
      }),
    );

    postMessage(message) {
      const data = structuredClone(message);
      this.#inward = this.#inward.then(pause).then(async () => (await this.#take)(data));
    }
  },
}));

/** Half of the messages between tabs are lost, and the others are late. */
vi.stubGlobal(
  'BroadcastChannel',
  class {
    constructor(name) {
      this.name = name;
      browser.channels.push(this);
    }

    postMessage(data) {
      for (const other of browser.channels)
        if (other !== this && other.name === this.name && browser.chance() < 0.5)
          setTimeout(() => other.onmessage({ data }), 30 * browser.chance());
    }
  },
);

afterEach(() => vi.restoreAllMocks());

async function openTab(site, { taken = [], former = [] } = {}) {
  const [store, keeper, claims] = [new Store(site), new Instance(), []];
  await store.load();
  store.onFiles = (files, writer) => writer || keeper.send({ kind: 'files', files });
  keeper.onClaim = (path) => claims.push(path);
  keeper.send({ kind: 'start', module, files: store.files, taken, former, isKeeper: true });
  const ask = (name, ...values) => store.ask(keeper, name, ...values);
  return { ask, claims, saved: (await ask('start')).saved };
}

const newSite = () => `site ${browser.sites++}`;
const keep = (tab, id, scramble = '') =>
  tab.ask('keepSolve', {
    id,
    date: 1,
    scramble,
    timing: { kind: 'timed', session: '3x3', milliseconds: 9000, inspection: 0 },
  });
const amend = (tab, id, to) => tab.ask('changeTimes', { kind: 'solve', id, to }, '3x3', 0);
const solvesIn = async (tab) =>
  Object.fromEntries((await tab.ask('times', '3x3', 0)).solves.map((it) => [it.id, it.amendable]));

/** Some writes find the storage full, and some transactions find their connection cut. */
function makeUnreliable() {
  const [{ put }, { transaction }] = [IDBObjectStore.prototype, IDBDatabase.prototype];
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (browser.chance() < 0.3) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...values) {
    if (browser.chance() < 0.05) this.close();
    return transaction.apply(this, values);
  });
}

test.each([1, 2, 3, 4, 5, 6])(
  'every change that a tab was told is kept is there, and no other (seed %i)',
  async (seed) => {
    const chances = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 5000 });
    let drawn = 0;
    browser.chance = () => chances[drawn++ % chances.length] / 1000;
    const site = newSite();
    const tabs = [await openTab(site), await openTab(site), await openTab(site)];
    const expected = {};
    let refusals = 0;
    const attempt = (request, done) =>
      request.then(done, (problem) => {
        expect(problem.message.key).toMatch(/^browser-storage-/);
        refusals++;
      });

    makeUnreliable();
    for (let round = 0; round < 12; round++) {
      const ids = Object.keys(expected);
      const id = ids[Math.floor(browser.chance() * ids.length)];
      // All tabs change one solve at once, each in a field of its own, and add a solve as well.
      const changes = [{ penalty: 2000 }, { comment: `${round}` }, { deleted: round % 3 === 0 }];
      const requests = tabs.flatMap((tab, at) => [
        // Long scrambles fill several files.
        attempt(keep(tab, `${round} ${at}`, 'R U '.repeat(4000)), () => {
          const blank = { penalty: 0, late: false, dnf: false, comment: '', deleted: false };
          expected[`${round} ${at}`] = blank;
        }),
        id && attempt(amend(tab, id, changes[at]), () => Object.assign(expected[id], changes[at])),
      ]);
      await Promise.all(requests);
    }
    vi.restoreAllMocks();

    const kept = Object.fromEntries(Object.entries(expected).filter(([, it]) => !it.deleted));
    expect([Object.keys(kept).length > 20, refusals > 0]).toEqual([true, true]);
    for (const tab of [...tabs, await openTab(site)]) expect(await solvesIn(tab)).toEqual(kept);
  },
  60_000,
);

test('tabs that change different settings at once keep both', async () => {
  const [site, before] = [newSite(), fixture('settings')];
  const tabs = [await openTab(site), await openTab(site)];
  const changes = [{ theme: 'dark' }, { speed: 321 }];
  await Promise.all(
    tabs.map((tab, at) => tab.ask('saveSettings', before, { ...before, ...changes[at] })),
  );
  expect((await openTab(site)).saved.settings).toEqual(Object.assign(before, ...changes));
});

const savePlay = (tab, text) =>
  tab.ask('savePage', { document: { name: 'play', data: { ...fixture('play'), text } }, kept: [] });

test('a reloaded tab has its own work, and a new one that of the tab that was closed', async () => {
  const site = newSite();
  const first = await openTab(site);
  await savePlay(first, 'first');
  await savePlay(await openTab(site, { taken: first.claims }), 'second');
  const reloaded = await openTab(site, { former: first.claims });
  const third = await openTab(site, { taken: reloaded.claims });
  expect([reloaded.saved.play.text, third.saved.play.text]).toEqual(['first', 'second']);
});

test('a tab that could not read the database at its start replaces nothing later', async () => {
  const site = newSite();
  const first = await openTab(site);
  await Promise.all([savePlay(first, 'old'), keep(first, 'old')]);
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  const blind = await openTab(site);
  expect(blind.saved.play).toBe(null);
  vi.restoreAllMocks();

  await Promise.all([savePlay(blind, 'new'), keep(blind, 'new')]);
  const later = await openTab(site, { former: first.claims });
  expect([later.saved.play.text, Object.keys(await solvesIn(later))]).toEqual([
    'old',
    ['new', 'old'],
  ]);
});

test('a tab that cannot learn of a new solve blames the storage, and not the solve', async () => {
  const site = newSite();
  const [first, behind] = [await openTab(site), await openTab(site)];
  await keep(first, 'new');
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('', 'InvalidStateError');
  });
  await expect(amend(behind, 'new', { penalty: 2000 })).rejects.toMatchObject({
    message: { key: 'browser-storage-refused' },
  });
});
