import { currentSamples, HEALTH_DAYS, utcDay } from '../../modules/views/dashboard/fleet-health';
import { fleetSamples } from '../../modules/views/dashboard/tables';
import { insertAll } from '../../platform/database/queries';
import type { DemoStep } from '../step';

const SAMPLES_A_DAY = 96;
/** A storm gives the chart something to show. */
const STORM_DAYS_AGO = 11;

export const demoFleetHealth: DemoStep = {
  name: 'fleet-health',
  async run(context) {
    const { db, now, random } = context;
    const today = await currentSamples(context);
    const history = today.flatMap((sample) =>
      Array.from({ length: HEALTH_DAYS - 1 }, (_, index) => {
        const daysAgo = index + 1;
        const hadOutage = random.chance(daysAgo === STORM_DAYS_AGO ? 0.45 : 0.05);
        const downtime = random.fraction() * (hadOutage ? 0.4 : 0.03);
        const devices = sample.devices * SAMPLES_A_DAY;
        return {
          ...sample,
          day: utcDay(now, daysAgo),
          samples: SAMPLES_A_DAY,
          devices,
          online: Math.round(devices * (1 - downtime)),
        };
      }),
    );
    await db.delete(fleetSamples);
    await insertAll(db, fleetSamples, [
      ...history,
      ...today.map((sample) => ({ ...sample, day: utcDay(now) })),
    ]);
  },
};
