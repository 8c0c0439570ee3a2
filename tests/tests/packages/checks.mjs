import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { apply, scan, scramble, solve, UntwistError } from 'untwist';

await assert.rejects(solve('R U', { depth: 3 }), UntwistError);
await assert.rejects(solve('R Q'), { code: 'notation', span: [2, 3] });
await assert.rejects(scan(['missing.jpg']), { code: 'io' });
assert.equal((await apply(['U', "U'"])).solved, true);
assert.deepEqual((await solve('Rw U', { size: 4 })).moves, ["U'", "Rw'"]);
assert.match((await solve('R U', { method: 'cfop' })).stages[0].steps[0].why, /whole cube/);
assert.deepEqual(await scramble({ seed: 5n }), await scramble({ seed: 5 }));

const pixels = [...'URFDLB'].map((face) => ({
  width: 480,
  height: 360,
  data: readFileSync(`${face}.rgb`),
}));
assert.equal((await scan(pixels)).colours, process.env.CUBE);
await assert.rejects(scan([{ ...pixels[0], height: 361 }]), { code: 'bad_image' });

// One is stopped while it runs and one while it waits, and the last is answered all the same.
const [running, waiting] = [new AbortController(), new AbortController()];
const { facelets } = await scramble({ seed: 1 });
const asked = [running, waiting].map(({ signal }) => solve(facelets, { time: 600_000, signal }));
const settled = Promise.allSettled([...asked, solve('R')]);
waiting.abort();
running.abort();
const outcomes = (await settled).map(({ reason, value }) => reason?.name ?? value.solution);
assert.deepEqual(outcomes, ['AbortError', 'AbortError', "R'"]);
