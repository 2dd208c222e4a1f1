/** The solver's worker. Anywhere but in a worker, loading it does nothing. */
import { startJob } from './jobs.js';
import { runInSlices } from './time-slicing.js';
import { READY, type FromWorker, type ToWorker } from './worker-messages.js';

/** Between slices the worker receives new jobs and cancellations. */
const SLICE_MS = 10;

function serve(): void {
  const running = new Map<number, AbortController>();
  const send = (message: FromWorker) => postMessage(message);

  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    const { id } = data;
    if (!('name' in data)) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    runInSlices(startJob(data.name, data.input), SLICE_MS, controller.signal, (progress) =>
      send({ id, progress }),
    )
      .then((result) => send({ id, result }), reportError)
      .finally(() => running.delete(id));
  });
  send(READY);
}

if ('WorkerGlobalScope' in globalThis) serve();
