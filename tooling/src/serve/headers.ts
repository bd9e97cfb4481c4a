/** The portal's own pages. The gateway sets the headers of its replies itself. */
export function securityHeaders({
  connectTo = '',
  postTo = '',
}: {
  connectTo?: string;
  postTo?: string;
}): Record<string, string> {
  const policy = [
    "default-src 'self'",
    "script-src 'self'",
    // antd writes its styles at run time.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    `connect-src 'self' ${connectTo}`,
    `form-action 'self' ${postTo}`,
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ];
  return {
    'Content-Security-Policy': policy.map((directive) => directive.trim()).join('; '),
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'strict-origin',
  };
}

export const IMMUTABLE = 'public, max-age=31536000, immutable';
