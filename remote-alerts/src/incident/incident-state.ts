import type { AlertIncident, AlertState } from '@portal/shared-contracts/alerts';

export function incidentState(incident: AlertIncident): AlertState {
  if (incident.resolved_at) return 'resolved';
  if (incident.sites_down === 0) return 'recovering';
  return incident.unacknowledged > 0 ? 'unread' : 'acknowledged';
}
