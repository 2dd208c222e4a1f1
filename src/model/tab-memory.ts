/** Remembers through a reload which game this tab had, since another tab may have played a later one. */
export class TabMemory {
  readonly #storage: () => Storage;

  constructor(sessionStorage: () => Storage) {
    this.#storage = sessionStorage;
  }

  put(key: string | undefined, gameId: string): void {
    this.#use(key, (storage, name) => storage.setItem(name, gameId));
  }

  take(key: string | undefined): string | undefined {
    return this.#use(key, (storage, name) => {
      const gameId = storage.getItem(name);
      storage.removeItem(name);
      return gameId ?? undefined;
    });
  }

  #use<Result>(
    key: string | undefined,
    action: (storage: Storage, name: string) => Result,
  ): Result | undefined {
    try {
      return key ? action(this.#storage(), `${key}:tab`) : undefined;
    } catch {
      // A storage that refuses costs only a notice, as the game itself is in the record.
      return undefined;
    }
  }
}
