/** The calendar day in a time zone, as 2026-03-01, which is how Canadian English writes it. */
export const dayIn = (moment: Date, timeZone: string): string =>
  moment.toLocaleDateString('en-CA', { timeZone });
