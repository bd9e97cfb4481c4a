import type { Scenario } from '../figure';
import { withGateway } from '../gateway';
import { Bystander } from '../load/bystander';
import { AT_ADDED_SITE, REAL_TIMINGS, sized, untilTrue, withFleet } from '../load/fleet';
import { benchId } from '../large-fleet';

const BRIDGES = sized(14_500);
const OPEN_SECONDS = 180 + sized(120);
const OF_BYSTANDER = `device_id = '${benchId('bridge', -1)}'`;

/** One dealer's bridges all fall silent in the same second, and so does one of another dealer. */
const scenario: Scenario = () =>
  withFleet({ bridges: BRIDGES }, (postgres) =>
    withGateway(
      postgres.url,
      async ({ url }) => {
        await postgres.query(`update devices set last_seen_at = now() + interval '1 day'
          where parent_id is null and ${AT_ADDED_SITE}`);
        const bystander = await Bystander.arrive(url);
        // Three heartbeats have been missed, so the sweep begins now.
        await postgres.query(`update devices set last_seen_at = now() - interval '180 s'
          where parent_id is null and online and ${AT_ADDED_SITE}`);

        const start = performance.now();
        const swept = untilTrue(
          postgres,
          `not exists (select from devices
          where online and parent_id is null and last_seen_at < now() - interval '180 s')`,
        );
        const whileSweeping = await bystander.during('Sweep', swept);
        const sweepSeconds = (performance.now() - start) / 1000;

        const opened = `(select count(*) from alerts where ${AT_ADDED_SITE})`;
        const marked = untilTrue(postgres, 'not exists (select from silent_reporters)').then(
          () => (performance.now() - start) / 1000,
        );
        const whileMarking = await bystander.during(
          'Cameras',
          untilTrue(postgres, `${opened} > 0`),
        );
        const whileOpening = await bystander.during(
          'Opening',
          untilTrue(postgres, `${opened} > ${BRIDGES}`),
        );
        const lateness = async (condition: string): Promise<number> =>
          Number(
            await postgres.query(`select extract(epoch from max(announced_at - opened_at)) - ${OPEN_SECONDS}
            from alerts where ${condition}`),
          );
        return [
          ...whileSweeping,
          ...whileMarking,
          ...whileOpening,
          { name: `Sweep of ${BRIDGES} bridges`, value: sweepSeconds, unit: 's' },
          { name: 'Until all their cameras are marked too', value: await marked, unit: 's' },
          {
            name: 'Latest alert, after falling due',
            value: await lateness(AT_ADDED_SITE),
            unit: 's',
            target: 60,
          },
          {
            name: "Another dealer's alert, after falling due",
            value: await lateness(OF_BYSTANDER),
            unit: 's',
            target: 10,
          },
          {
            name: 'Alerts beyond one for each bridge',
            value: Number(await postgres.query(`select ${opened}`)) - BRIDGES - 1,
            unit: '',
            target: 0,
          },
        ];
      },
      { ...REAL_TIMINGS, ALERT_OPEN_SECONDS: String(OPEN_SECONDS) },
    ),
  );

export default scenario;
