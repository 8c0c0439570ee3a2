// The user's course, and places in a lesson.

import type { Chunk, Course, Lesson, LessonStage, LessonStep } from '../../backend';
import { settings } from '../../state/settings.svelte';
import { say } from '../../words';

const FIRST_COURSE: Course = { method: 'beginner', first: 'white', twoLook: false };

export function chosenCourse(): Course {
  const [{ method, first, twoLook }, { learner }] = [settings.course ?? FIRST_COURSE, settings];
  return { method, first, twoLook, ...(learner ? { learner } : {}) };
}

/** Makes Play follow a course, or else a short solution. */
export function choose(course: Course | null): void {
  settings.teaches = course !== null;
  if (course) settings.course = { ...course };
}

export interface LessonPlace {
  stage: LessonStage;
  step: LessonStep;
}

/** The step that comes next, or is under way, after so many moves. */
export function placeIn(lesson: Lesson | null | undefined, done: number): LessonPlace | undefined {
  for (const stage of lesson?.stages ?? []) {
    const step = stage.steps.find(({ to }) => done < to);
    if (step) return { stage, step };
  }
  return undefined;
}

/** The chunk of a step's algorithm that comes next, after so many moves of the lesson. */
export function chunkIn({ from, chunks }: LessonStep, done: number): Chunk | undefined {
  let end = from;
  return chunks.find(({ moves }) => done < (end += moves.length));
}

/** The first moves of a lesson: a line for each stage, with its name as a comment. */
export function inStages(lesson: Lesson, moves: string[]): string[] {
  return lesson.stages.flatMap(({ title, steps }) => {
    const own = moves.slice(steps[0]?.from ?? 0, steps.at(-1)?.to ?? 0);
    const names = steps.flatMap(({ algorithm, from }) =>
      algorithm && from < moves.length ? [say(algorithm)] : [],
    );
    const [stage, named] = [say(title), [...new Set(names)].join(', ')];
    const comment = named.startsWith(stage) ? named : [stage, named].filter(Boolean).join(': ');
    return own.length > 0 ? [`${own.join(' ')} // ${comment}`] : [];
  });
}
