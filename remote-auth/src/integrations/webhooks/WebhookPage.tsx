import type { Webhook } from '@portal/shared-contracts/integrations';
import { integrationLinks } from '@portal/shared-contracts/routes';
import { Alert, useFormat, useParams } from '@portal/shared-ui/core';
import { Details, Loaded, Page, Section, TwoLines, useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { DeliveryLog } from './DeliveryLog';
import { WebhookActions } from './WebhookActions';
import styles from './webhooks.module.css';
import { WebhookState } from './WebhookState';
import { useWording } from './wording';

function Endpoint({ webhook }: { webhook: Webhook }): ReactNode {
  const w = useWording();
  const format = useFormat();
  const { id, url, description, state, old_secret_expires_at: oldUntil } = webhook;
  const isOn = state === 'on' || state === 'failing';

  return (
    <Page
      title={description || new URL(url).host}
      description={<span className={styles.address}>{url}</span>}
      back={{ to: integrationLinks.webhooks(), label: w('title') }}
      actions={<WebhookActions webhook={webhook} isOn={isOn} />}
    >
      {!isOn && <Alert type="warning" showIcon title={w('is-off')} />}
      <Section>
        <Details
          items={[
            [w('state'), <WebhookState {...webhook} />],
            [w('events'), webhook.events.join(', ')],
            [
              w('secret'),
              <TwoLines detail={oldUntil && w('secret-old', { time: format.dateTime(oldUntil) })}>
                {w('secret-hidden')}
              </TwoLines>,
            ],
            [w('added'), format.date(webhook.created_at)],
          ]}
        />
      </Section>
      <DeliveryLog webhookId={id} canReplay={isOn} />
    </Page>
  );
}

export default function WebhookPage(): ReactNode {
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/webhooks/{id}',
    { params: { id } },
    { live: ['deliveries'] },
  );
  return <Loaded read={read}>{(webhook) => <Endpoint webhook={webhook} />}</Loaded>;
}
