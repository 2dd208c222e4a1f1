const SECONDS = 6;

/** Fails a load that takes too long, as a request can hang for minutes. */
export function withTimeLimit<Value>(load: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, SECONDS * 1000, new Error(`no answer in ${SECONDS} seconds`));
    void load.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
