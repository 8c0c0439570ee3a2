import { expect, test } from 'vitest';

import { cubeAfter, savedBy, TestServices } from '../../testing/services';
import { Analyse } from './analyse.svelte';

const SAMPLING = { method: 'sample', size: '3x3', rule: 'sides' };
const STUDY = { method: 'hardness', samples: 1000, seed: '1' };

/** Lets every promise that is ready run. */
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** An open page, over a backend whose jobs end only when a test ends them. */
async function open({ findings = [], saved } = {}) {
  const jobs = [];
  const draws = [];
  const { services } = new TestServices({
    savedFindings: async () => ({ findings, warnings: [] }),
    startJob: async ({ question }, hear) => void jobs.push({ question, hear }),
    cancelJob: async ({ question }) =>
      jobs.find((job) => job.question === question).hear({ kind: 'cancelled' }),
    gallery: async (size, rule) => [cubeAfter(`(R U)${draws.push(`${size} ${rule}`)}`, size)],
  });
  const [page, { notices }] = [new Analyse(services), services];
  if (saved) page.restore({ analyse: { ...page.document.data, ...saved } });
  page.enter();
  await settle();
  const choose = (choice) => (page.choose(choice), settle());
  const finish = ({ question, hear }) => (
    hear({ kind: 'done', report: { finding: { question }, warning: null } }),
    settle()
  );
  return { page, jobs, draws, notices, choose, finish };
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
  const { page, jobs, choose, finish } = await open();
  page.inquiry(jobs[0].question).cancel();
  await settle();
  jobs[1].hear({ kind: 'failed', problem: { message: 'No memory.' } });
  await settle();
  await finish(jobs[2]);
  await choose({ size: '2x2' });
  expect(jobs.map(named)).toEqual(['exact 2x2 sides', 'exact 3x3 sides', 'pocket_hardness htm']);
});

test('a job that was stopped leaves its partial finding beside the finished one', async () => {
  const finished = { question: SAMPLING };
  const { page, jobs, finish } = await open({ findings: [finished] });
  const inquiry = page.inquiry(SAMPLING);
  const partial = { question: SAMPLING, partial: true };
  for (const end of [{ kind: 'cancelled' }, { kind: 'failed', problem: { message: 'Full.' } }]) {
    page.runEstimate('sample');
    expect([inquiry.partial, inquiry.stop]).toEqual([null, null]);
    jobs.at(-1).hear({ kind: 'progress', report: { done: 0.5, finding: partial, warning: null } });
    jobs.at(-1).hear(end);
    expect([inquiry.finished, inquiry.partial, inquiry.stop.kind]).toEqual([
      finished,
      partial,
      end.kind,
    ]);
  }
  page.runEstimate('sample');
  await finish(jobs.at(-1));
  expect([inquiry.partial, inquiry.stop]).toEqual([null, null]);
});

test('an estimate that is asked for again while it runs goes on, with what it has found', async () => {
  const { page, jobs, notices } = await open();
  page.runEstimate('sample');
  const [running, finding] = [jobs.at(-1), { question: SAMPLING, partial: true }];
  running.hear({ kind: 'progress', report: { done: 0.5, finding, warning: null } });
  page.plans.sample.seed = '7';
  page.runEstimate('sample');
  const { asked, partial, accuracy } = page.inquiry(SAMPLING);
  expect([jobs.at(-1), asked, partial, accuracy]).toEqual([
    running,
    running.question,
    finding,
    'partial',
  ]);
  expect(notices.current.message.key).toBe('job-cancel-first');
});

test('a running job stays within reach under every other choice', async () => {
  const { page, choose } = await open();
  const beside = (method, size) =>
    page.runningBeside({ method, size, rule: page.rule }).map(({ topic }) => topic.key);
  page.runEstimate('sample');
  expect(beside('sample', '3x3')).toEqual([]);
  await choose({ size: '2x2', rule: 'diagonals' });
  expect(beside('sample', '2x2')).toEqual(['sample-3x3-sides']);
  expect(beside('exact', '2x2')).toEqual(['exact-2x2-sides']);
  page.inquiry(SAMPLING).cancel();
  await settle();
  expect(beside('sample', '2x2')).toEqual([]);
});

test('each size and rule keeps its gallery', async () => {
  const { page, draws, choose } = await open();
  const seen = [];
  for (const choice of [
    { rule: 'diagonals' },
    { size: '2x2' },
    { size: '3x3', rule: 'sides' },
    { rule: 'diagonals' },
  ]) {
    await choose(choice);
    seen.push(...page.gallery);
  }
  const second = cubeAfter('(R U)2');
  expect(seen).toEqual([second, cubeAfter('(R U)3', '2x2'), cubeAfter('R U'), second]);
  expect(draws).toEqual(['3x3 sides', '3x3 diagonals', '2x2 diagonals']);
});

test('each rule has its own study, which stays within reach under the other', async () => {
  const diagonal = { ...STUDY, method: 'diagonal_hardness', samples: 300 };
  const findings = [{ question: STUDY }, { question: diagonal }];
  const { page, jobs, choose } = await open({ findings });
  await choose({ rule: 'diagonals' });
  page.extendStudy();
  expect(jobs.at(-1).question).toEqual({ ...diagonal, samples: 310 });
  await choose({ rule: 'sides' });
  expect(page.runningBeside(page.study).map(({ asked }) => asked.samples)).toEqual([310]);
});

test('the galleries and the cube outlast a restart, also one in which the page stays shut', async () => {
  const before = await open();
  await before.choose({ size: '2x2' });
  await before.page.examination.take(cubeAfter('R2'));
  const shut = new Analyse(new TestServices().services);
  shut.restore(savedBy(before.page));

  const { page, draws, choose } = await open({ saved: shut.document.data });
  expect(page.examination.history.present.cube.colours).toEqual(cubeAfter('R2'));
  expect(page.gallery).toEqual([cubeAfter('(R U)2', '2x2')]);
  await choose({ size: '3x3' });
  expect([page.gallery, draws]).toEqual([[cubeAfter('R U')], []]);
});

test('a bad seed starts nothing, and leaves no complaint once it is mended', async () => {
  const { page, jobs, notices } = await open();
  for (const seed of ['x', '-1', '18446744073709551616', '1,234']) {
    page.plans.tree.seed = seed;
    page.runEstimate('tree');
  }
  expect(jobs.slice(1).map(({ question }) => question.seed)).toEqual(['1234']);
  expect([page.seed('tree'), notices.current]).toEqual(['1234', null]);
});

test('a study that was stopped is shown beside the finished one, and goes on from there', async () => {
  const findings = [{ question: { ...STUDY, samples: 1003 }, partial: true }, { question: STUDY }];
  const { page, jobs } = await open({ findings });
  const { partial, finished } = page.inquiry(STUDY);
  expect([partial, finished]).toEqual(findings);
  page.extendStudy();
  expect(jobs.at(-1).question).toEqual({ ...STUDY, samples: 1013 });
});

test('a job that ended with the app starts again, and is saved until it ends', async () => {
  const question = { ...SAMPLING, samples: 1e11, seed: '42' };
  const { page, jobs, finish } = await open({ saved: { running: [question] } });
  expect([jobs[0].question, page.document.data.running.includes(question)]).toEqual([
    question,
    true,
  ]);
  await finish(jobs[0]);
  expect(page.document.data.running).not.toContain(question);
});
