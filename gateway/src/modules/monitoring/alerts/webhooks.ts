import { alertLinks } from '@portal/shared-contracts/routes';
import { isOneOf } from '../../../platform';
import { webhookPublisher } from '../../integrations';
import { alertRows } from './alert-rows';
import { alerts } from './tables';

export const publishAlerts = webhookPublisher<'alert'>(async (context, ids) => {
  const rows = await alertRows(context, isOneOf(alerts.id, ids));
  return rows.map(({ customer, site, device, ...alert }) => ({
    id: alert.id,
    dealerId: alert.dealerId,
    type: alert.type,
    severity: alert.severity,
    state: alert.state,
    incident_id: alert.incidentId,
    affected_devices: alert.affected_devices,
    assignee: alert.assignee,
    opened_at: alert.opened_at,
    acknowledged_at: alert.acknowledged_at,
    recovered_at: alert.recovered_at,
    resolved_at: alert.resolved_at,
    customer: { id: customer.id, name: customer.name },
    site: { id: site.id, name: site.name, address: site.address },
    device: { id: device.id, name: device.name, kind: device.kind, serial: device.serial },
    url: context.config.PUBLIC_URL + alertLinks.alert(alert.id),
  }));
});
