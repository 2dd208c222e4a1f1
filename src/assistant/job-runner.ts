import { messageOf } from '../core/errors.js';
import type { EventQueue } from '../model/event-queue.js';
import type { Options } from '../model/options.js';
import { startJob, type InputOf, type JobName, type ResultOf } from './jobs.js';
import { MAIN_THREAD_SLICE_MS, nextTask, runInSlices, type OnProgress } from './time-slicing.js';
import { SolverWorker } from './solver-worker.js';

/** Runs searches without blocking the page: in a worker where there can be one, and otherwise in slices. */
export class JobRunner {
  readonly #host: Element;
  readonly #options: Options;
  readonly #events: EventQueue;
  /** A worker that failed stays here, so that a policy which refuses it is tried only once. */
  #worker: SolverWorker | undefined;

  constructor(host: Element, options: Options, events: EventQueue) {
    this.#host = host;
    this.#options = options;
    this.#events = events;
  }

  closeWorker(): void {
    this.#worker?.close();
    this.#worker = undefined;
  }

  /** The job's result, or `undefined` if `signal` aborted. */
  async run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<ResultOf<Name> | undefined> {
    if (signal.aborted) return undefined;
    let result = await this.#startWorker()?.run(name, input, signal, onProgress);
    if (result === undefined) {
      // Several short jobs in a row must not add up to one long task.
      await nextTask();
      result = await runInSlices(startJob(name, input), MAIN_THREAD_SLICE_MS, signal, onProgress);
    }
    return signal.aborted ? undefined : result;
  }

  /** An element that is out of the page starts no worker, as nothing would ever end it. */
  #startWorker(): SolverWorker | undefined {
    const { noWorker, createWorker } = this.#options;
    if (noWorker || !this.#host.isConnected) return undefined;
    return (this.#worker ??= new SolverWorker(createWorker, (cause) => {
      // A policy may refuse our own worker, so only a failure of the host's is reported.
      const message = `The worker from createWorker failed, so the main thread searches: ${messageOf(cause)}`;
      if (createWorker) this.#events.fireError({ code: 'load', message });
    }));
  }
}
