const NUMBERS = new Intl.NumberFormat("en");

export const figure = (value: number): string => NUMBERS.format(value);

/** "1 value", "2 values". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;
