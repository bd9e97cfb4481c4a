import { DELIVERY_STATE_LABELS, WEBHOOK_LOG_DAYS } from '@portal/shared-contracts/integrations';
import type { WebhookDelivery } from '@portal/shared-contracts/integrations';
import { Button, useFormat, useLabels, useText, useToast } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { ActionButton, Details, Section, Stack, useWrite } from '@portal/shared-ui/page';
import { Inbox } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Outcome } from '../delivery-parts';
import styles from './webhooks.module.css';
import { useWording } from './wording';

const DELIVERIES = 'GET /cf/v1/dealer-management/webhook_deliveries';

function DeliveryDetails({ delivery }: { delivery: WebhookDelivery }): ReactNode {
  const w = useWording();
  const format = useFormat();
  const { attempted_at: last, next_attempt_at: next } = delivery;
  return (
    <Stack>
      <Outcome {...delivery} />
      <Details
        items={[
          [w('event-id'), delivery.event_id],
          [w('attempts'), delivery.attempts],
          [w('last-attempt'), last && format.dateTime(last)],
          [w('next-attempt'), next && format.dateTime(next)],
        ]}
      />
      <strong>{w('body')}</strong>
      <pre className={styles.code}>{JSON.stringify(JSON.parse(delivery.body), null, 2)}</pre>
    </Stack>
  );
}

interface DeliveryLogProps {
  webhookId: string;
  canReplay: boolean;
}

export function DeliveryLog({ webhookId, canReplay }: DeliveryLogProps): ReactNode {
  const t = useText();
  const w = useWording();
  const format = useFormat();
  const toast = useToast();
  const write = useWrite();
  const states = useLabels(DELIVERY_STATE_LABELS);
  const [viewed, setViewed] = useState<WebhookDelivery>();

  async function replayFailed(): Promise<void> {
    const { replayed } = await write('POST /cf/v1/dealer-management/webhooks/{id}/replay', {
      params: { id: webhookId },
    });
    toast.success(w('replayed', { count: format.number(replayed) }));
  }

  const columns: ColumnOf<typeof DELIVERIES>[] = [
    { title: w('event'), noWrap: true, render: ({ type }) => <strong>{type}</strong> },
    {
      title: w('time'),
      sort: 'created_at',
      noWrap: true,
      render: ({ created_at: at }) => format.dateTime(at),
    },
    { title: w('state'), render: (delivery) => <Outcome {...delivery} /> },
    { title: w('attempts'), numeric: true, render: ({ attempts }) => attempts },
    {
      title: t('ui.actions'),
      actions: true,
      render: (delivery) => (
        <>
          <Button type="link" size="small" onClick={() => setViewed(delivery)}>
            {w('view')}
          </Button>
          {canReplay && (
            <ActionButton
              type="link"
              size="small"
              success={w('replayed', { count: 1 })}
              action={() =>
                write('POST /cf/v1/dealer-management/webhook_deliveries/{id}/replay', {
                  params: { id: delivery.id },
                })
              }
            >
              {w('replay')}
            </ActionButton>
          )}
        </>
      ),
    },
  ];

  return (
    <Section
      title={w('log')}
      description={w('log-help', { days: WEBHOOK_LOG_DAYS })}
      actions={canReplay && <ActionButton action={replayFailed}>{w('replay-failed')}</ActionButton>}
    >
      <DataList
        operation={DELIVERIES}
        fixedQuery={{ webhookId }}
        label={w('log')}
        searchLabel={w('log-search')}
        filters={[{ kind: 'choice', name: 'state', label: w('state'), options: states.options }]}
        defaultSort="-created_at"
        live={['deliveries']}
        columns={columns}
        empty={{ icon: <Inbox />, title: w('log-empty') }}
      />
      {viewed && (
        <Dialog title={viewed.type} width={640} onClose={() => setViewed(undefined)}>
          <DeliveryDetails delivery={viewed} />
        </Dialog>
      )}
    </Section>
  );
}
