import type { FastifyInstance } from 'fastify';
import type { Config } from '../config';
import { refusal } from './refusal';

/** Not 404, so that a proxy tries another replica and a device tries again. */
const wrongRole = refusal({
  status: 503,
  code: 'wrong_role',
  wording: 'platform:system.wrong-role',
});

const PROBES = ['/healthz', '/readyz'];

/** Turns away the calls that are for replicas with another role. */
export function keepToRoles(app: FastifyInstance, { ROLES }: Config): void {
  if (ROLES.includes('web') && ROLES.includes('device')) return;
  app.addHook('onRequest', ({ routeOptions: { url = '' } }, _, done) => {
    const role = url.startsWith('/device/') ? 'device' : 'web';
    done(ROLES.includes(role) || PROBES.includes(url) ? undefined : wrongRole({ role }));
  });
}
