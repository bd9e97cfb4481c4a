/** Zones with different names, such as Phoenix and Los Angeles in summer, can agree on the time. */
export function showSameTime(moment: Date, zone: string, otherZone: string): boolean {
  const clockIn = (timeZone: string): string => moment.toLocaleString('en-US', { timeZone });
  return zone === otherZone || clockIn(zone) === clockIn(otherZone);
}
