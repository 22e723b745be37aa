/** Work, measure, the product's figure, the peer's, their ratio, the aim, and whether it is met. */
export type Row = string[];

/** The most that a figure may be, or with `least`, the least. */
export type Aim = { most: number } | { least: number };

const shown = (value: number): string => String(Number(value.toPrecision(value < 1000 ? 3 : 6)));

function verdict(value: number, aim?: Aim): string[] {
  if (!aim) return ["", ""];
  const [text, isMet] =
    "most" in aim ? [`≤ ${aim.most}`, value <= aim.most] : [`≥ ${aim.least}`, value >= aim.least];
  return [text, isMet ? "yes" : "**no**"];
}

export function figure(work: string, measure: string, value: number, aim?: Aim): Row {
  return [work, measure, shown(value), "", "", ...verdict(value, aim)];
}

/** A row that sets a figure against a peer's. The aim is for their ratio. */
export function comparison(
  work: string,
  measure: string,
  value: number,
  [peer, other]: [string, number],
  aim?: Aim,
): Row {
  const ratio = value / other;
  return [work, measure, shown(value), `${peer}: ${shown(other)}`, shown(ratio), ...verdict(ratio, aim)];
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** Takes each measurement three times, in turns, so that a busy moment hits them alike. */
export async function inRounds<T>(measurements: (() => Promise<T>)[]): Promise<T[][]> {
  const results = measurements.map((): T[] => []);
  for (let round = 0; round < Number(process.env.ROUNDS ?? 3); round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results;
}
