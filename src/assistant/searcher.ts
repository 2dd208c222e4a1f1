import type { ReactiveController } from 'lit';
import { messageOf } from '../core/errors.js';
import type { EventQueue } from '../session/events.js';
import type { Host } from '../session/options.js';
import { startJob, type InputOf, type JobName, type ResultOf } from './jobs.js';
import { MAIN_THREAD_SLICE_MS, runInSlices } from './slices.js';
import { SolverWorker } from './solver-worker.js';

/** Runs searches without blocking the page: in a worker where there can be one, and otherwise in slices. */
export class Searcher implements ReactiveController {
  readonly #host: Host;
  readonly #events: EventQueue;
  /** A worker that failed stays here, so that a policy which refuses it is not tried again and again. */
  #worker: SolverWorker | undefined;

  constructor(host: Host, events: EventQueue) {
    this.#host = host;
    this.#events = events;
    host.addController(this);
  }

  hostUpdate(): void {
    if (this.#host.noWorker) this.hostDisconnected();
  }

  hostDisconnected(): void {
    this.#worker?.close();
    this.#worker = undefined;
  }

  /** The job's result, or `undefined` if `signal` aborted. */
  async run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    signal: AbortSignal,
  ): Promise<ResultOf<Name> | undefined> {
    if (signal.aborted) return undefined;
    let result = await this.#liveWorker()?.run(name, input, signal);
    if (result === undefined) result = await runInSlices(startJob(name, input), MAIN_THREAD_SLICE_MS, signal);
    return signal.aborted ? undefined : result;
  }

  /** An element that is out of the page starts no worker, as nothing would ever end it. */
  #liveWorker(): SolverWorker | undefined {
    const { noWorker, isConnected, createWorker } = this.#host;
    if (noWorker || !isConnected) return undefined;
    return (this.#worker ??= new SolverWorker(createWorker, (cause) => {
      // That a policy refuses our own worker is no fault. That the host's does not work is worth telling.
      const message = `The worker from createWorker failed, so the main thread searches: ${messageOf(cause)}`;
      if (createWorker) this.#events.report({ code: 'load', message });
    }));
  }
}
