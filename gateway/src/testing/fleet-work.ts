import { keepListening } from '../modules/fleet/device-api/listening';
import { sweepDealerFleet, sweepFleet } from '../modules/fleet/device-api/sweep';
import { checkDealerHealth, checkHealth } from '../modules/monitoring/alerts/engine/check-health';
import type { TestGateway } from './test-gateway';

/** One round of the sweep, to its last batch, by a gateway that is taking heartbeats. */
export async function runSweep({ services }: TestGateway): Promise<void> {
  await keepListening.run(services);
  await sweepFleet.run(services);
  await services.jobs.drain(services, sweepDealerFleet.name);
}

/** One round of the alert engine, to its last batch. */
export async function runEngine({ services }: TestGateway): Promise<void> {
  await checkHealth.run(services);
  await services.jobs.drain(services, checkDealerHealth.name);
}
