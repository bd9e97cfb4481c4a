import { TRIAL_STATE_LABELS } from '@portal/shared-contracts/discover';
import type { Trial, TrialState } from '@portal/shared-contracts/discover';
import { customerLinks, discoverLinks, licenseLinks } from '@portal/shared-contracts/routes';
import { FREE_TRIAL_DAYS } from '@portal/shared-contracts/rules';
import {
  Link,
  LinkButton,
  NoPermission,
  useCan,
  useFormat,
  useLabels,
} from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, FirstCustomerButton, Page, TwoLines } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { RequestTrialsButton } from './RequestTrialsButton';

const TONES: Record<TrialState, Tone> = { running: 'info', converted: 'good', ended: 'neutral' };

export default function TrialListPage(): ReactNode {
  const t = useT();
  const { day } = useFormat();
  const states = useLabels(TRIAL_STATE_LABELS);
  if (!useCan('freeTrial')) return <NoPermission />;

  const countdown = ({ state, days_left: count }: Trial): ReactNode =>
    state === 'running' && (count > 0 ? t('trial.days-left', { count }) : t('trial.ends-today'));

  return (
    <Page
      title={t('trials.title')}
      description={t('trials.description', { days: FREE_TRIAL_DAYS })}
      back={{ to: discoverLinks.discover(), label: t('discover.title') }}
      actions={<RequestTrialsButton />}
    >
      <DataList
        operation="GET /cf/v1/dealer-management/trials"
        label={t('trials.title')}
        searchLabel={t('trials.search')}
        live={['licenses']}
        filters={[
          { kind: 'choice', name: 'state', label: t('discover.status'), options: states.options },
        ]}
        columns={[
          {
            title: t('trial.camera'),
            render: ({ camera, serial }) => (
              <TwoLines detail={serial}>
                <strong>{camera.name}</strong>
              </TwoLines>
            ),
          },
          {
            title: t('trial.customer'),
            summary: true,
            render: ({ customer, site, camera }) => (
              <TwoLines
                detail={
                  camera.removed ? (
                    site.name
                  ) : (
                    <Link to={customerLinks.sitePage(site.id)}>{site.name}</Link>
                  )
                }
              >
                {customer.name}
              </TwoLines>
            ),
          },
          {
            title: t('discover.status'),
            main: true,
            render: ({ state }) => <Badge tone={TONES[state]}>{states.of(state)}</Badge>,
          },
          {
            title: t('trial.last-day'),
            sort: 'ends_on',
            noWrap: true,
            render: (trial) => <TwoLines detail={countdown(trial)}>{day(trial.ends_on)}</TwoLines>,
          },
          {
            title: t('ui.actions'),
            actions: true,
            render: ({ state, camera, serial }) =>
              state !== 'converted' &&
              !camera.removed && (
                <LinkButton
                  type="link"
                  size="small"
                  to={licenseLinks.licenseAssignment({ q: serial, assign: camera.id })}
                >
                  {t('trial.convert')}
                </LinkButton>
              ),
          },
        ]}
        empty={{
          icon: <Hourglass />,
          title: t('trials.empty'),
          description: t('trials.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
    </Page>
  );
}
