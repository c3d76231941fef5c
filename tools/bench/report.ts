export interface Figure {
  work: string;
  ours: string;
  /** The peer or baseline, with its figure. */
  beside: string;
  target: string;
  met: boolean;
}

export function report({ work, ours, beside, target, met }: Figure): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${work}: ${ours}  |  ${beside}  |  target: ${target}`);
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
