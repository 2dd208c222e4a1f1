/** Calls `action` after `ms`, unless the returned function is called first. */
export function after(ms: number, action: () => void): () => void {
  const timer = setTimeout(action, ms);
  return () => clearTimeout(timer);
}

/** Settles as `work` does, or rejects if that takes too long. */
export const withTimeLimit = <Result>(seconds: number, work: Promise<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    const cancel = after(seconds * 1000, () => reject(new Error(`no answer in ${seconds} seconds`)));
    void work.then(resolve, reject).finally(cancel);
  });
