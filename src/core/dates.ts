/** Arithmetic on dates such as `2026-12-25`. It is done in UTC, where every day is equally long. */

export const DAY_MS = 86_400_000;

export const dateOf = (time: number): string => new Date(time).toJSON().slice(0, 10);

export const addDays = (date: string, days: number): string => dateOf(Date.parse(date) + days * DAY_MS);
