import { workerSource } from '../generated/worker-source.js';
import type { InputOf, JobName, ResultOf } from './jobs.js';
import type { OnProgress } from './time-slicing.js';
import { READY, type FromWorker, type ToWorker } from './worker-messages.js';

/** A worker that has not sent its ready message by then is taken to have failed. */
const READY_WITHIN_MS = 2000;

/** A worker's script must share the page's origin, which a Blob does wherever our own files are. */
function workerFromBlob(): { worker: Worker; url: string } {
  const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  try {
    return { worker: new Worker(url), url };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

/** One worker. A security policy can refuse it by throwing, by a later `error` event, or silently. */
export class SolverWorker {
  /** Whether it has failed or been closed. It then answers everything with `undefined`. */
  #hasEnded = false;
  readonly #waiting = new Map<number, { resolve: (result: unknown) => void; onProgress?: OnProgress }>();
  readonly #ready: Promise<void>;
  #worker: Worker | undefined;
  #settle = () => {};
  #lastId = 0;

  /** `create` is the host's own way to make the worker, if it has one. */
  constructor(create: (() => Worker) | undefined, onFailure: (cause: unknown) => void) {
    const fail = (cause: unknown) => {
      if (!this.#hasEnded) onFailure(cause);
      this.close();
    };
    const timer = setTimeout(fail, READY_WITHIN_MS, new Error('it did not answer'));
    let url: string | undefined;
    this.#ready = new Promise((resolve) => {
      this.#settle = () => {
        clearTimeout(timer);
        if (url) URL.revokeObjectURL(url);
        resolve();
      };
    });
    try {
      const created = create ? { worker: create(), url: undefined } : workerFromBlob();
      url = created.url;
      created.worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) =>
        this.#onMessage(data),
      );
      created.worker.addEventListener('error', (event) => {
        event.preventDefault();
        fail(new Error(event.message || 'its script did not load'));
      });
      this.#worker = created.worker;
    } catch (error) {
      fail(error);
    }
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  async run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    signal: AbortSignal,
    onProgress?: OnProgress,
  ): Promise<ResultOf<Name> | undefined> {
    await this.#ready;
    if (this.#hasEnded || signal.aborted) return undefined;
    const id = ++this.#lastId;
    const send = (message: ToWorker) => this.#worker?.postMessage(message);
    const cancel = () => send({ id });
    signal.addEventListener('abort', cancel);
    send({ id, name, input });
    const result = await new Promise((resolve) => this.#waiting.set(id, { resolve, onProgress }));
    this.#waiting.delete(id);
    signal.removeEventListener('abort', cancel);
    return result as ResultOf<Name> | undefined;
  }

  close(): void {
    this.#hasEnded = true;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#settle();
    for (const { resolve } of this.#waiting.values()) resolve(undefined);
  }

  #onMessage(message: FromWorker): void {
    if (message === READY) return this.#settle();
    const job = this.#waiting.get(message.id);
    if (job && 'progress' in message) job.onProgress?.(message.progress);
    if (job && 'result' in message) job.resolve(message.result);
  }
}
