import type { InputOf, JobName } from './jobs.js';

/** A message to the worker: a job, or only the id of one to cancel. */
export type ToWorker = { id: number; name: JobName; input: InputOf<JobName> } | { id: number };

/** The worker's first message. It changes when the messages do, so that a host's stale copy is noticed. */
export const READY = 'klondike-worker-3';

export type FromWorker = typeof READY | { id: number; progress: number } | { id: number; result: unknown };
