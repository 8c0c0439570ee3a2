import type { Persistence } from '..';
import { SITE } from './site';

const ACCEPTED = `${SITE} risk accepted`;

/** A page that is not served securely cannot ask. */
const storage = navigator.storage as StorageManager | undefined;
/** Only Safari has this. It says whether the app is installed, and then its storage lasts. */
const { standalone } = navigator as { standalone?: boolean };

export const persistence: Persistence = {
  isAtRisk: async () =>
    !standalone && !localStorage.getItem(ACCEPTED) && !(await storage?.persisted()),
  request: async () => (await storage?.persist()) ?? false,
  acceptRisk: () => localStorage.setItem(ACCEPTED, 'yes'),
  installsApart: standalone !== undefined || /iPhone|iPad/.test(navigator.userAgent),
};
