import { expect, test, vi } from 'vitest';

import { cubeAfter } from '../backend/testing';
import { Notices } from '../components/notices.svelte';
import { Queue } from '../components/queue';
import { Analyst } from './analyst.svelte';

const SAMPLING = { method: 'sample', size: '3x3', rule: 'sides' };
const STUDY = { method: 'hardness', samples: 1000, seed: '1' };

/** Lets every promise that is ready run. */
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** An open page, over a backend whose jobs end only when a test ends them. */
async function open({ findings = [], saved } = {}) {
  const jobs = [];
  const draws = [];
  const backend = {
    savedFindings: async () => ({ findings, warnings: [] }),
    startAnalysis: async (question, hear) => void jobs.push({ question, hear }),
    cancelAnalysis: async (question) =>
      jobs.find((job) => job.question === question).hear({ kind: 'cancelled' }),
    gallery: async (size, rule) => [cubeAfter(`(R U)${draws.push(`${size} ${rule}`)}`, size)],
    randomCube: async () => ({ colours: cubeAfter('F'), scramble: 'F' }),
    playCube: async (colours) => ({ colours }),
    equalNeighbours: async () => [],
  };
  const notices = new Notices();
  const analyst = new Analyst({ backend, notices, queue: new Queue(vi.fn()) });
  if (saved) analyst.restore({ ...analyst.saved, ...saved });
  analyst.enter();
  await settle();
  const choose = (choice) => (analyst.choose(choice), settle());
  const finish = ({ question, hear }) => (hear({ kind: 'done', finding: { question } }), settle());
  return { analyst, jobs, draws, notices, choose, finish };
}

const named = ({ question: { method, size, rule, metric } }) =>
  [method, size, rule, metric].filter(Boolean).join(' ');

test('the headlines that were not saved are worked out unasked, one after another', async () => {
  const findings = [{ question: { method: 'exact', size: '2x2', rule: 'sides' } }];
  const { jobs, finish } = await open({ findings });
  expect(jobs.map(named)).toEqual(['exact 3x3 sides']);
  await finish(jobs[0]);
  await finish(jobs[1]);
  expect(jobs.map(named)).toEqual(['exact 3x3 sides', 'pocket_hardness htm']);
});

test('a headline that was cancelled or has failed does not start again by itself', async () => {
  const { analyst, jobs, choose, finish } = await open();
  analyst.inquiry(jobs[0].question).cancel();
  await settle();
  jobs[1].hear({ kind: 'failed', problem: { message: 'No memory.' } });
  await settle();
  await finish(jobs[2]);
  await choose({ size: '2x2' });
  expect(jobs.map(named)).toEqual(['exact 2x2 sides', 'exact 3x3 sides', 'pocket_hardness htm']);
});

test('a job that was stopped leaves its partial finding beside the finished one', async () => {
  const finished = { question: SAMPLING };
  const { analyst, jobs, finish } = await open({ findings: [finished] });
  const inquiry = analyst.inquiry(SAMPLING);
  const partial = { question: SAMPLING, partial: true };
  for (const end of [{ kind: 'cancelled' }, { kind: 'failed', problem: { message: 'Full.' } }]) {
    analyst.runEstimate('sample');
    expect([inquiry.partial, inquiry.stop]).toEqual([null, null]);
    jobs.at(-1).hear({ kind: 'progress', done: 0.5, finding: partial, building: null });
    jobs.at(-1).hear(end);
    expect([inquiry.finished, inquiry.partial, inquiry.stop.kind]).toEqual([
      finished,
      partial,
      end.kind,
    ]);
  }
  analyst.runEstimate('sample');
  await finish(jobs.at(-1));
  expect([inquiry.partial, inquiry.stop]).toEqual([null, null]);
});

test('a running job stays within reach under every other choice', async () => {
  const { analyst, choose } = await open();
  const beside = (method, size) => analyst.runningBeside({ method, size, rule: analyst.rule });
  analyst.runEstimate('sample');
  expect(beside('sample', '3x3')).toEqual([]);
  await choose({ size: '2x2', rule: 'diagonals' });
  expect(beside('sample', '2x2')).toEqual([SAMPLING]);
  expect(beside('exact', '2x2')).toEqual([{ method: 'exact', size: '2x2', rule: 'sides' }]);
  analyst.inquiry(SAMPLING).cancel();
  await settle();
  expect(beside('sample', '2x2')).toEqual([]);
});

test('each size and rule keeps its gallery, and a 3x3 has only that of sides', async () => {
  const { analyst, draws, choose } = await open();
  const seen = [];
  for (const choice of [
    { rule: 'diagonals' },
    { size: '2x2' },
    { rule: 'sides' },
    { size: '3x3' },
    { size: '2x2' },
  ]) {
    await choose(choice);
    seen.push(...analyst.gallery);
  }
  const [first, second, third] = [
    cubeAfter('R U'),
    cubeAfter('(R U)2', '2x2'),
    cubeAfter('(R U)3', '2x2'),
  ];
  expect(seen).toEqual([first, second, third, first, third]);
  expect(draws).toEqual(['3x3 sides', '2x2 diagonals', '2x2 sides']);
});

test('the galleries and the cube outlast a restart, also one in which the page stays shut', async () => {
  const before = await open();
  await before.choose({ size: '2x2' });
  await before.analyst.specimen.take(cubeAfter('R2'));
  const shut = new Analyst({});
  shut.restore(before.analyst.saved);

  const { analyst, draws, choose } = await open({ saved: shut.saved });
  expect(analyst.specimen.history.present.cube.colours).toEqual(cubeAfter('R2'));
  expect(analyst.gallery).toEqual([cubeAfter('(R U)2', '2x2')]);
  await choose({ size: '3x3' });
  expect([analyst.gallery, draws]).toEqual([[cubeAfter('R U')], []]);
});

test('a bad seed starts nothing, and leaves no complaint once it is mended', async () => {
  const { analyst, jobs, notices } = await open();
  for (const seed of ['x', '-1', '18446744073709551616', '1,234']) {
    analyst.plans.tree.seed = seed;
    analyst.runEstimate('tree');
  }
  expect(jobs.slice(1).map(({ question }) => question.seed)).toEqual(['1234']);
  expect([analyst.seed('tree'), notices.current]).toEqual(['1234', null]);
});

test('a study that was stopped is shown beside the finished one, and goes on from there', async () => {
  const findings = [{ question: { ...STUDY, samples: 1003 }, partial: true }, { question: STUDY }];
  const { analyst, jobs } = await open({ findings });
  const { partial, finished } = analyst.inquiry(STUDY);
  expect([partial, finished]).toEqual(findings);
  analyst.extendStudy();
  expect(jobs.at(-1).question).toEqual({ ...STUDY, samples: 1013 });
});

test('a job that ended with the app starts again, and is saved until it ends', async () => {
  const question = { ...SAMPLING, samples: 1e11, seed: '42' };
  const { analyst, jobs, finish } = await open({ saved: { running: [question] } });
  expect([jobs[0].question, analyst.saved.running.includes(question)]).toEqual([question, true]);
  await finish(jobs[0]);
  expect(analyst.saved.running).not.toContain(question);
});
