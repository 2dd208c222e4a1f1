// Reads Chromium's trace. Its `ScriptDuration` counter would miss microtasks, in which Lit does all its rendering.

export async function traceOf(page, act) {
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await act();
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
  return traceEvents.sort((a, b) => a.ts - b.ts);
}

export const countOf = (events, name) => events.filter((event) => event.name === name).length;

const isDispatch = (type) => (event) => event.name === 'EventDispatch' && event.args.data.type === type;

/** The main thread's own milliseconds of script, layout and style for each click in which the page stamped the time `move`. */
export function costsOfMoves(events) {
  const between = (start, end) => events.filter(({ ts }) => ts >= start && ts < end);
  const timeIn = (list, name) =>
    list.reduce((sum, event) => sum + (event.name === name ? (event.tdur ?? 0) : 0), 0) / 1000;
  return events.filter(isDispatch('click')).flatMap(({ ts, dur, tdur }) => {
    const during = between(ts, ts + dur);
    if (!during.some(({ args }) => args.data?.message === 'move')) return [];
    const untilNext = between(
      ts,
      between(ts, Infinity).find(isDispatch('pointerdown'))?.ts ?? ts + dur + 50_000,
    );
    const script = tdur / 1000 - timeIn(during, 'Layout') - timeIn(during, 'UpdateLayoutTree');
    return { script, layout: timeIn(untilNext, 'Layout'), style: timeIn(untilNext, 'UpdateLayoutTree') };
  });
}
