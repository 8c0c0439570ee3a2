import type { Persistence } from '..';
import { SITE } from './site';

const ACCEPTED = `${SITE} risk accepted`;

/** A page that is not served securely cannot ask. */
const storage = navigator.storage as StorageManager | undefined;

export const persistence: Persistence = {
  isAtRisk: async () => !localStorage.getItem(ACCEPTED) && !(await storage?.persisted()),
  request: async () => (await storage?.persist()) ?? false,
  acceptRisk: () => localStorage.setItem(ACCEPTED, 'yes'),
  // Only Safari has this property, and its user agent string is not its own.
  installsApart: 'standalone' in navigator || /iPhone|iPad/.test(navigator.userAgent),
};
