import {
  message,
  type EventRow,
  type Message,
  type SessionChoice,
  type SessionFigure,
} from '../../backend';
import { digits, t } from '../../words';

export function figureName({ solves }: Pick<SessionFigure, 'solves'>): Message {
  return message('timer-figure', { solves });
}

export function eventName({ puzzle, discipline }: EventRow): string {
  return t('timer-event', { puzzle, discipline });
}

export function sessionName({ session, played, event, isBuiltIn }: SessionChoice): string {
  if (played) return t('timer-play-session', { size: played });
  return isBuiltIn && event ? eventName(event) : session.name;
}

/** A time as Rust has written it, or a dash where there is none yet. */
export function shownTime(time: string | null | undefined): string {
  return time ? digits(time) : '–';
}
