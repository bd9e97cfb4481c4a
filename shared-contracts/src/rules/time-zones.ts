/** America/Los_Angeles as people read it. */
export const formatTimeZone = (name: string): string => name.replaceAll('_', ' ');
