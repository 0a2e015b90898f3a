/** What the benchmarks use of png.mjs. */
export function png(
  width: number,
  height: number,
  samples: (x: number, y: number) => number[],
): Uint8Array;
