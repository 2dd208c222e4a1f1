import FakeTimers from '@sinonjs/fake-timers';

let installed;

afterEach(() => {
  installed?.uninstall();
  installed = undefined;
});

/**
 * Fakes the timers, and any `others` such as `'performance'` or `'Date'`, until the end of the test. Call it
 * before mounting. Frames, animations, input, workers and `until` stay on real time.
 */
export function fakeClock(...others) {
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', ...others];
  const clock = (installed = FakeTimers.install({ toFake, now: Date.now(), shouldClearNativeTimers: true }));
  return {
    /** Moves time on, letting promises settle after each timer. */
    tick: (ms) => clock.tickAsync(ms),

    countTimers: () => clock.countTimers(),

    /** Sets the date, if it is faked, without running a timer. */
    setTime: (text) => clock.setSystemTime(new Date(text)),

    /** Runs the timers one at a time until `condition` holds, and throws if that takes over `limitMs`. */
    async tickUntil(condition, limitMs = 60_000) {
      const deadline = clock.now + limitMs;
      while (!condition()) {
        if (clock.now > deadline) throw new Error(`Not within ${limitMs} ms of fake time: ${condition}`);
        await (clock.countTimers() ? clock.nextAsync() : clock.tickAsync(100));
      }
    },
  };
}

export const TODAY = '2026-12-25';

/** Fakes the timers, and makes it noon on `TODAY` in the browser's own zone. */
export function fakeToday() {
  const clock = fakeClock('Date');
  clock.setTime(`${TODAY}T12:00`);
  return clock;
}
