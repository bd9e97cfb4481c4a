import type { UptimeDay } from '@portal/shared-contracts/alerts';
import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { alertLinks } from '@portal/shared-contracts/routes';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { Link, useCan, useFormat } from '@portal/shared-ui/core';
import { Loaded, Muted, Section, useRead } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from './locales';
import styles from './uptime.module.css';

const POOR_BELOW = 0.95;

function toneOf({ uptime }: UptimeDay): string | undefined {
  if (uptime === null) return undefined;
  if (uptime === 1) return 'good';
  return uptime < POOR_BELOW ? 'bad' : 'warn';
}

function Strip({ days }: { days: UptimeDay[] }): ReactNode {
  const t = useT();
  const format = useFormat();
  const [chosen, setChosen] = useState(days.length - 1);

  function describe({ day, uptime, downtime_seconds }: UptimeDay): string {
    if (uptime === null) return t('uptime.day-unknown', { day: format.day(day) });
    return t(uptime === 1 ? 'uptime.day-well' : 'uptime.day', {
      day: format.day(day),
      percent: format.percent(uptime),
      time: format.duration(downtime_seconds * SECOND_MS),
    });
  }
  const descriptions = days.map(describe);

  return (
    <div>
      {/* Radio buttons give the strip one tab stop, and the arrow keys. */}
      <div className={styles.strip} role="radiogroup" aria-label={t('uptime.title')}>
        {days.map((day, index) => (
          <input
            key={day.day}
            type="radio"
            name="uptime-day"
            data-tone={toneOf(day)}
            aria-label={descriptions[index]}
            checked={index === chosen}
            onChange={() => setChosen(index)}
            onPointerEnter={() => setChosen(index)}
          />
        ))}
      </div>
      <Muted>{descriptions[chosen]}</Muted>
    </div>
  );
}

export function UptimeSection({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  const format = useFormat();
  const enabled = useCan('deviceHealth') && device.access !== 'restricted';
  const read = useRead(
    'GET /cf/v1/dealer-management/devices/{id}/uptime',
    { params: { id: device.id } },
    { enabled, live: ['alerts'] },
  );
  if (!enabled) return null;
  const { uptime = null, days = [] } = read.data ?? {};

  return (
    <Section
      title={t('uptime.title')}
      description={
        uptime !== null &&
        t('uptime.summary', { percent: format.percent(uptime), days: days.length })
      }
      actions={
        <Link
          to={alertLinks.alerts({
            customerId: device.customer.id,
            siteId: device.site.id,
            view: 'all',
          })}
        >
          {t('uptime.alerts')}
        </Link>
      }
    >
      <Loaded read={read}>{() => <Strip days={days} />}</Loaded>
    </Section>
  );
}
