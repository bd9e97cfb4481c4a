import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import { DEVICE_STATUS_LABELS } from '@portal/shared-contracts/devices';
import { isWorking } from '@portal/shared-contracts/work-orders';
import { and, eq } from 'drizzle-orm';
import { html } from '../../../platform';
import type { CustomerAction, Visit } from '../../customers';
import { devices, isInService, loadDevices } from '../../fleet';
import { SERVICE_PAGES } from './paths';

const MAX_LISTED = 50;

async function checkDevices(visit: Visit) {
  const owned = await visit.db
    .select({ id: devices.id })
    .from(devices)
    .where(and(eq(devices.customerId, visit.customer.id), isInService));
  const all = await loadDevices(
    owned.map(({ id }) => id),
    visit,
  );
  // The customer sees their own devices, whatever they let the dealer see.
  return { total: all.length, faulty: all.filter(({ health }) => !isWorking(health)) };
}

export const healthAction: CustomerAction = {
  path: SERVICE_PAGES.health,
  title: 'service:pages.health',
  isFirst: true,

  async status(visit) {
    const { total, faulty } = await checkDevices(visit);
    if (total === 0) return undefined;
    return faulty.length === 0
      ? visit.text('service:pages.health.well', { count: total })
      : visit.text('service:pages.health.faulty', { count: faulty.length, total });
  },

  async show(visit) {
    const { faulty } = await checkDevices(visit);
    const lines = faulty.slice(0, MAX_LISTED).map(({ shown, health: { status, fault } }) => {
      const label = fault ? ALERT_TYPE_LABELS[fault] : DEVICE_STATUS_LABELS[status];
      return html`<li>
        <strong>${shown.name}</strong> · ${label[visit.language]}<br /><small
          >${shown.site.name}</small
        >
      </li>`;
    });
    return html`<ul class="plain">
        ${lines}
      </ul>
      ${faulty.length > MAX_LISTED && html`<p>${visit.text('service:pages.health.more', { count: faulty.length - MAX_LISTED })}</p>`}`;
  },
};
