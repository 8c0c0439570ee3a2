// Solves each line with the package that is named, and prints each answer at once.

import { readFileSync, writeSync } from 'node:fs';

const solvers = {
  async untwist() {
    const { solve } = await import('untwist');
    return async (stickers) => (await solve(stickers)).solution;
  },
  async cubejs() {
    const { default: Cube } = await import('cubejs');
    Cube.initSolver();
    return (stickers) => Cube.fromString(stickers).solve();
  },
  async cubing() {
    const { experimentalSolve3x3x3IgnoringCenters: solve } = await import('cubing/search');
    const solved = (await (await import('cubing/puzzles')).cube3x3x3.kpuzzle()).defaultPattern();
    return (_, scramble) => solve(solved.applyAlg(scramble));
  },
};

const solve = await solvers[process.argv[2]]();
for (const line of readFileSync(0, 'utf8').trim().split('\n'))
  writeSync(1, `${await solve(...line.split(','))}\n`);
