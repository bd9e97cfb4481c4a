import type { DeviceDetail } from '@portal/shared-contracts/devices';
import { EmptyState, Section } from '@portal/shared-ui/page';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { AgentCameras } from './AgentCameras';
import { useT } from './locales';

export default function AgentCamerasTab({ device }: { device: DeviceDetail }): ReactNode {
  const t = useT();
  if (device.access === 'restricted')
    return <EmptyState icon={<Lock />} title={t('customer.restricted-access')} />;
  return (
    <Section title={t('agent.sources')}>
      <AgentCameras device={device} />
    </Section>
  );
}
