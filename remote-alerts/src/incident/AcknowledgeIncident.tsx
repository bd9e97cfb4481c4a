import type { AlertIncident } from '@portal/shared-contracts/alerts';
import { ActionButton, Gated, useWrite } from '@portal/shared-ui/page';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOutcome } from '../actions/use-outcome';
import { useT } from '../locales';

interface AcknowledgeIncidentProps {
  incident: AlertIncident;
  compact?: boolean;
}

export function AcknowledgeIncident({ incident, compact }: AcknowledgeIncidentProps): ReactNode {
  const label = useT()('incident.acknowledge');
  const write = useWrite();
  const report = useOutcome();
  if (incident.unacknowledged === 0) return null;
  return (
    <Gated gate="handleAlerts">
      <ActionButton
        icon={<CheckCheck />}
        {...(compact
          ? { title: label, 'aria-label': label }
          : { type: 'primary', children: label })}
        action={() =>
          write('POST /cf/v1/dealer-management/alert_incidents/{id}/acknowledge', {
            params: { id: incident.id },
          }).then(report)
        }
      />
    </Gated>
  );
}
