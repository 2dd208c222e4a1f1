// The first script of every page under test. It keeps what a test cannot ask for afterwards.
window.seen = { events: [], faults: [], violations: [] };

for (const type of ['deal', 'move', 'win', 'error']) {
  addEventListener(`klondike-${type}`, ({ detail, target }) =>
    window.seen.events.push({ type, id: target.id, ...detail }),
  );
}
addEventListener('error', ({ message }) => window.seen.faults.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.seen.faults.push(String(reason)));
addEventListener('securitypolicyviolation', ({ effectiveDirective }) =>
  window.seen.violations.push(effectiveDirective),
);
