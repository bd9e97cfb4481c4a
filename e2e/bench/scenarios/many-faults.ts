import { setTimeout as sleep } from 'node:timers/promises';
import type { Scenario } from '../figure';
import { withGateway } from '../gateway';
import { Bystander } from '../load/bystander';
import {
  AT_ADDED_SITE,
  IS_AT_REST,
  REAL_TIMINGS,
  sized,
  untilTrue,
  withFleet,
} from '../load/fleet';

const DEALERS = sized(1000);
const FAULTS_EACH = 24;
const STAY_OPEN_MS = 12_000;

/** Each dealer has a bridge whose cameras all lost video five minutes ago. */
const scenario: Scenario = () =>
  withFleet({ dealers: DEALERS, bridges: DEALERS, cameras: FAULTS_EACH }, (postgres) =>
    withGateway(
      postgres.url,
      async ({ url }) => {
        await untilTrue(postgres, IS_AT_REST);
        const bystander = await Bystander.arrive(url);
        await postgres.query(`update devices set last_seen_at = now() + interval '1 day',
            video_lost_at = case when kind = 'camera' and serial not like 'CAM--%' then now() - interval '300 s' end
          where ${AT_ADDED_SITE}`);

        const whileOpening = await bystander.during('Opening', untilTrue(postgres, IS_AT_REST));
        const whileOpen = await bystander.during('Staying open', sleep(STAY_OPEN_MS));
        const read = async (value: string): Promise<number> =>
          Number(await postgres.query(`select ${value} from alerts where ${AT_ADDED_SITE}`));
        const faults = DEALERS * FAULTS_EACH;
        return [
          ...whileOpening,
          ...whileOpen,
          {
            name: `Latest of ${faults} alerts, after falling due`,
            value: await read('extract(epoch from max(announced_at - opened_at)) - 300'),
            unit: 's',
            target: 60,
          },
          {
            name: 'Alerts more or fewer than faults',
            value: Math.abs((await read('count(*)')) - faults),
            unit: '',
            target: 0,
          },
        ];
      },
      REAL_TIMINGS,
    ),
  );

export default scenario;
