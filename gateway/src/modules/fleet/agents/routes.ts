import { eq } from 'drizzle-orm';
import { found } from '../../../platform';
import type { Feature } from '../../../platform';
import { sendCommand } from '../devices/command-requests';
import { readAssignment } from './assignment';
import { makePairingCode, pairAgent } from './pairing';
import { publishProgram, readProgram } from './program';
import { noProgram } from './refusals';
import { takeCommandLineSource, takeSightings, takeSourceReport } from './reports';
import { addSources, readSources, removeSource } from './sources';
import { pairingCodes } from './tables';

const API = '/cf/v1/dealer-management';

export const agentsFeature: Feature = {
  prepare: publishProgram,

  routes(router, { config }) {
    const program = readProgram(config);
    router.handleInSteps('GET /agent/site-agent.mjs', () =>
      program ? Promise.resolve(program) : Promise.reject(noProgram()),
    );

    router.handle(`POST ${API}/sites/{id}/pairing_codes`, makePairingCode);
    router.handle(`GET ${API}/pairing_codes/{id}`, async ({ db, params }) => {
      const codes = await db.select().from(pairingCodes).where(eq(pairingCodes.id, params.id));
      return { bridge_id: found(codes).bridgeId };
    });
    router.handle(`GET ${API}/devices/{id}/sources`, readSources);
    router.handle(`POST ${API}/devices/{id}/sources`, addSources);
    router.handle(`DELETE ${API}/sources/{id}`, removeSource);
    router.handle(`POST ${API}/devices/{id}/discover`, (context) =>
      sendCommand(context, context.params.id, 'discover'),
    );

    router.handleInSteps('POST /device/v1/pairings', pairAgent);
    router.handle('GET /device/v1/assignment', readAssignment);
    router.handle('PUT /device/v1/sightings', takeSightings);
    router.handle('POST /device/v1/sources', takeCommandLineSource);
    router.handle('PUT /device/v1/sources/{id}', takeSourceReport);
  },
};
