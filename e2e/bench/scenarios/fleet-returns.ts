import type { Scenario } from '../figure';
import { withGateway } from '../gateway';
import { Bystander } from '../load/bystander';
import {
  AT_ADDED_SITE,
  IS_AT_REST,
  REAL_TIMINGS,
  reportAll,
  sized,
  untilTrue,
  withFleet,
} from '../load/fleet';

const BRIDGES = sized(2000);
const WITHIN_MS = sized(10_000);

/** One dealer's bridges have been down for an hour, each with its alert, and all come back at once. */
const scenario: Scenario = () =>
  withFleet({ bridges: BRIDGES, online: false }, (postgres) =>
    withGateway(
      postgres.url,
      async ({ url }) => {
        await untilTrue(postgres, IS_AT_REST);
        const bystander = await Bystander.arrive(url);

        const start = performance.now();
        const answers = reportAll(url, BRIDGES, 1, WITHIN_MS);
        const whileArriving = await bystander.during('As they arrive', answers);
        const afterwards = await bystander.during('Until at rest', untilTrue(postgres, IS_AT_REST));
        const seconds = (performance.now() - start) / 1000;
        const offline = await postgres.query(
          `select count(*) from devices where ${AT_ADDED_SITE} and not online and serial !~ '^...--1'`,
        );
        return [
          ...whileArriving,
          ...afterwards,
          {
            name: `Slowest answer to ${BRIDGES} heartbeats`,
            value: Math.max(...(await answers)),
            unit: 'ms',
            target: 2000,
          },
          { name: 'Until all are applied, and their alerts recovering', value: seconds, unit: 's' },
          { name: 'Devices left offline', value: Number(offline), unit: '', target: 0 },
        ];
      },
      REAL_TIMINGS,
    ),
  );

export default scenario;
