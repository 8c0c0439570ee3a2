/** How far the device's time is ahead of UTC. */
export function zoneMinutes(): number {
  return -new Date().getTimezoneOffset();
}
