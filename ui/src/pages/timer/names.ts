import { message, type Message, type SessionChoice, type SessionFigure } from '../../backend';
import { digits, t } from '../../words';

export function figureName({ solves }: Pick<SessionFigure, 'solves'>): Message {
  return message('timer-figure', { solves });
}

export function sessionName({ session, played }: SessionChoice): string {
  return played ? t('timer-play-session', { size: played }) : session.name;
}

/** A time as Rust has written it, or a dash where there is none yet. */
export function shownTime(time: string | null | undefined): string {
  return time ? digits(time) : '–';
}
