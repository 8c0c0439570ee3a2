import type { Services } from './page';

/** Lower case means wide turns, but a scramble wholly in it may only have been typed in haste. */
export async function offerFaceTurns(
  { backend, notices }: Pick<Services, 'backend' | 'notices'>,
  text: string,
  readInstead: (faceTurns: string) => void,
): Promise<void> {
  const faceTurns = await backend.asFaceTurns(text);
  if (faceTurns !== null)
    notices.tell('Lower case was read as wide turns, of two layers each.', {
      label: 'Read as face turns',
      take: () => readInstead(faceTurns),
    });
}
