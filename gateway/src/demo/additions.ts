import type { Additions } from '../server';
import { fleetSimulator, overHttp } from '../simulator/simulator';
import { seedDemo } from './seed';

export const demoAdditions: Additions = {
  seed: seedDemo,
  tasks: (config, address) =>
    config.DEMO_SIMULATOR && config.ROLES.includes('device')
      ? [fleetSimulator(overHttp(address))]
      : [],
};
