// A save sends only the items of a document's lists that the last one lacked.

import type { Kept, PageChange, PageDocument } from '../backend';

/** An item counts as kept if it is the very same object. With nothing before, the change is whole. */
export function changeFrom(before: PageDocument | null, now: PageDocument): PageChange {
  const old: Record<string, unknown> = { ...before?.data };
  const data: Record<string, unknown> = { ...now.data };
  const kept: Kept[] = [];
  for (const [list, items] of Object.entries(data)) {
    const oldItems = old[list];
    if (!Array.isArray(items) || !Array.isArray(oldItems)) continue;
    const places = new Map(oldItems.map((item, at) => [item, at]));
    data[list] = items.filter((item, to) => {
      const [from, run] = [places.get(item), kept.at(-1)];
      if (from === undefined) return true;
      places.delete(item);
      if (run?.list === list && run.from + run.count === from && run.to + run.count === to)
        run.count++;
      else kept.push({ list, from, to, count: 1 });
      return false;
    });
  }
  return { document: { name: now.name, data } as PageDocument, kept };
}

/** Gives the same object for the same source, so that `changeFrom` finds it kept. */
export function remembering<Source extends object, Stored>(
  write: (source: Source) => Stored,
): (source: Source) => Stored {
  const written = new WeakMap<Source, Stored>();
  return (source) => {
    const stored = written.get(source) ?? write(source);
    written.set(source, stored);
    return stored;
  };
}
