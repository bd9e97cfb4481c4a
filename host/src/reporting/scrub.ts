const REMOVED = '[removed]';

/** Takes out what could be a secret: query strings, JWTs, and values named as secrets. */
export function scrub(text: string): string {
  return text
    .replace(/\?[\w%[\].-]+=[^\s"')\\]*/g, '')
    .replace(/\beyJ[\w-]+\.[\w-]+\.[\w-]*/g, REMOVED)
    .replace(/\bBearer\s+[^\s"\\]+/gi, `Bearer ${REMOVED}`)
    .replace(
      /((?:password|token|secret)\w*["']?\s*[:=]\s*)("[^"]*"|'[^']*'|[^\s,}]+)/gi,
      `$1${REMOVED}`,
    );
}

/** Scrubs every string inside a report. */
export function scrubAll<Report>(report: Report): Report {
  return JSON.parse(
    JSON.stringify(report, (_, value: unknown) =>
      typeof value === 'string' ? scrub(value) : value,
    ),
  ) as Report;
}
