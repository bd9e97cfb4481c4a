/** A part of an amount in cents, given in hundredths of a percent, rounded half up. */
export function shareOf(cents: number, basisPoints: number): number {
  return Math.floor((cents * basisPoints + 5_000) / 10_000);
}
