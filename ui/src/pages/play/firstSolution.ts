import { message, refusal, type PlayCube, type Solution } from '../../backend';
import type { Services } from '../shared/page';

/** The first solution of a cube that may need tables built. A notice follows that, and can cancel it. */
export function firstSolution(
  { puzzle, colours }: PlayCube,
  { backend, notices }: Services,
): Promise<Solution> {
  const job = {
    kind: 'solve',
    puzzle,
    colours,
    prove: false,
    metric: 'htm',
    holdFrontCorner: false,
    isAside: true,
  } as const;
  const cancel = { label: message('job-cancel'), take: () => void backend.cancelJob(job) };
  let isFound = false;
  return new Promise((resolve, reject) => {
    void backend.startJob(job, (event) => {
      if (isFound) return;
      if (event.kind === 'failed') return reject(event.problem);
      if (event.kind === 'cancelled') return reject(refusal('error-cancelled'));
      const { solution, building: percent } = event.report;
      if (!solution)
        return notices.tell(message('play-preparing', { puzzle, percent: percent ?? 0 }), cancel);
      isFound = true;
      notices.dismiss();
      if (event.kind === 'progress') cancel.take();
      resolve(solution);
    });
  });
}
