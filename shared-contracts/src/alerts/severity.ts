import type { CustomerPriority, DeviceKind } from '../customers';
import type { AlertType } from './states';

/** The worst first. */
export const SEVERITIES = ['critical', 'major', 'minor'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** This many sites, each failing within these minutes of another, make one incident. */
export const INCIDENT_SITES = 5;
export const INCIDENT_MINUTES = 5;

interface Circumstances {
  type: AlertType;
  kind: DeviceKind;
  /** More than half of the site's devices are out. */
  isSiteDown: boolean;
  priority: CustomerPriority;
}

const OUTAGES: AlertType[] = ['box_offline', 'ipc_offline', 'video_loss_started', 'not_recording'];

const WITH_PRIORITY: Record<CustomerPriority, Record<Severity, Severity>> = {
  high: { critical: 'critical', major: 'critical', minor: 'major' },
  normal: { critical: 'critical', major: 'major', minor: 'minor' },
  low: { critical: 'major', major: 'minor', minor: 'minor' },
};

function severityOfFault({ type, kind, isSiteDown }: Circumstances): Severity {
  if (OUTAGES.includes(type)) return isSiteDown ? 'critical' : 'major';
  const losesVideo = type === 'picture_blocked' || (type === 'storage_fault' && kind === 'nvr');
  return losesVideo ? 'major' : 'minor';
}

export const severityOf = (alert: Circumstances): Severity =>
  WITH_PRIORITY[alert.priority][severityOfFault(alert)];
