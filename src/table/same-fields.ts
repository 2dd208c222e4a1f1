/** Whether two objects of one shape have identical fields, so that a render would change nothing. */
export const sameFields = <T extends object>(a: T, b: T | undefined): boolean =>
  (Object.keys(a) as (keyof T)[]).every((field) => a[field] === b?.[field]);
