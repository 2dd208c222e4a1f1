import { messageOf } from '../core/errors.js';
import { Loader, type LoadError } from '../loading/loader.js';
import type { InputOf, JobName, ResultOf } from './jobs.js';
import { SolverWorker } from './solver-worker.js';
import { MAIN_THREAD_SLICE_MS, nextTask, runInSlices, type OnProgress } from './time-slicing.js';

interface Host {
  readonly options: () => { readonly noWorker: boolean; readonly createWorker?: (() => Worker) | undefined };
  /** Whether the element is in a page. */
  readonly isConnected: () => boolean;
  readonly onError: (error: LoadError) => void;
}

/** A worker that has had no job for this long ends, to give its memory back. */
const IDLE_MS = 5000;

/** The worker has the searches as text, so the page loads them as code only if it must run them itself. */
const IMPORTERS = { jobs: () => import('./jobs.js') };

/** Runs searches without blocking the page: in a worker where there can be one, and otherwise in slices. */
export class JobRunner {
  readonly #host: Host;
  readonly #loader: Loader<typeof IMPORTERS>;
  /** A worker that failed stays here, so that a policy which refuses it is tried only once. */
  #worker: SolverWorker | undefined;
  #jobsInWorker = 0;
  #idleTimer: number | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#loader = new Loader(IMPORTERS, { onError: host.onError });
  }

  closeWorker(): void {
    clearTimeout(this.#idleTimer);
    this.#worker?.close();
    this.#worker = undefined;
  }

  /** The job's result, or `undefined` if `signal` aborted or the search could not be loaded. */
  async run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<ResultOf<Name> | undefined> {
    if (signal.aborted) return undefined;
    let result = await this.#inWorker((worker) => worker.run(name, input, signal, onProgress));
    if (result === undefined && !signal.aborted) {
      const jobs = await this.#loader.load('jobs');
      // Several short jobs in a row must not add up to one long task.
      await nextTask();
      result =
        jobs && (await runInSlices(jobs.startJob(name, input), MAIN_THREAD_SLICE_MS, signal, onProgress));
    }
    return signal.aborted ? undefined : result;
  }

  async #inWorker<Result>(job: (worker: SolverWorker) => Promise<Result>): Promise<Result | undefined> {
    const worker = this.#startWorker();
    if (!worker) return undefined;
    clearTimeout(this.#idleTimer);
    this.#jobsInWorker++;
    const result = await job(worker);
    if (!--this.#jobsInWorker && !worker.hasEnded)
      this.#idleTimer = setTimeout(() => this.closeWorker(), IDLE_MS);
    return result;
  }

  /** An element that is out of the page starts no worker, so that it holds nothing. */
  #startWorker(): SolverWorker | undefined {
    const { noWorker, createWorker } = this.#host.options();
    if (noWorker || !this.#host.isConnected()) return undefined;
    return (this.#worker ??= new SolverWorker(createWorker, (cause) => {
      // A policy may refuse our own worker, so only a failure of the host's is reported.
      const message = `The worker from createWorker failed, so the main thread searches: ${messageOf(cause)}`;
      if (createWorker) this.#host.onError({ code: 'load', message });
    }));
  }
}
