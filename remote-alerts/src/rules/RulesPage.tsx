import { Alert, onDemand } from '@portal/shared-ui/core';
import { DialogButton, Loaded, useRead } from '@portal/shared-ui/page';
import { Eye, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AlertsPage } from '../parts/AlertsPage';
import { DigestSection } from './DigestSection';
import { RuleCard } from './RuleCard';

const RuleDialog = onDemand(() => import('./RuleDialog'));
const PreviewDialog = onDemand(() => import('./PreviewDialog'));

export default function RulesPage(): ReactNode {
  const t = useT();
  const read = useRead('GET /cf/v1/dealer-management/alert_rules', {}, { live: ['alerts'] });

  return (
    <AlertsPage
      description={t('rule.description')}
      actions={
        <>
          <DialogButton icon={<Eye />} dialog={(close) => <PreviewDialog onClose={close} />}>
            {t('preview.title')}
          </DialogButton>
          <DialogButton
            type="primary"
            icon={<Plus />}
            dialog={(close) => <RuleDialog onClose={close} />}
          >
            {t('rule.add')}
          </DialogButton>
        </>
      }
    >
      <Loaded read={read}>
        {({ results: rules }) => (
          <>
            <Alert
              type="info"
              showIcon
              title={t(rules.some(({ enabled }) => enabled) ? 'rule.some-on' : 'rule.none-on')}
            />
            {rules.map((rule) => (
              <RuleCard key={rule.id} rule={rule} />
            ))}
          </>
        )}
      </Loaded>
      <DigestSection />
    </AlertsPage>
  );
}
