export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export function splitOperationId(id: string): { method: Method; path: string } {
  const [method, path] = id.split(' ') as [Method, string];
  return { method, path };
}

export function fillPath(path: string, params: Record<string, unknown> = {}): string {
  return path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(params[name])));
}

/** The first path segments that belong to the gateway. Every other path is the portal's. */
export const GATEWAY_SEGMENTS = [
  'agent',
  'api',
  'auth',
  'bw',
  'cf',
  'device',
  'files',
  'guide',
  'healthz',
  'openapi.json',
  'pages',
  'platform',
  'readyz',
  'ws',
] as const;

export function isGatewayPath(pathname: string): boolean {
  return GATEWAY_SEGMENTS.some((segment) => segment === pathname.split('/')[1]);
}
