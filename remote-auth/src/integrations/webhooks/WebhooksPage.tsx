import { integrationLinks } from '@portal/shared-contracts/routes';
import { Button, Link, useNavigate, useText } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Page, TwoLines, useWrite } from '@portal/shared-ui/page';
import { Plus, Webhook } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { TestButton } from '../delivery-parts';
import { SecretDialog } from './SecretDialog';
import { WebhookDialog } from './WebhookDialog';
import styles from './webhooks.module.css';
import { WebhookState } from './WebhookState';
import { useWording } from './wording';

const WEBHOOKS = 'GET /cf/v1/dealer-management/webhooks';

export default function WebhooksPage(): ReactNode {
  const t = useText();
  const w = useWording();
  const write = useWrite();
  const navigate = useNavigate();
  const [isAdding, setIsAdding] = useState(false);
  const [added, setAdded] = useState<{ id: string; secret: string }>();

  const columns: ColumnOf<typeof WEBHOOKS>[] = [
    {
      title: w('endpoint'),
      render: ({ id, url, description }) => (
        <TwoLines detail={description}>
          <Link className={styles.address} to={integrationLinks.webhook(id)}>
            <strong>{url}</strong>
          </Link>
        </TwoLines>
      ),
    },
    { title: w('events'), render: ({ events }) => events.join(', ') },
    { title: w('state'), noWrap: true, render: (webhook) => <WebhookState {...webhook} /> },
    {
      title: t('ui.actions'),
      actions: true,
      render: ({ id }) => (
        <TestButton
          inRow
          send={() => write('POST /cf/v1/dealer-management/webhooks/{id}/test', { params: { id } })}
        />
      ),
    },
  ];

  return (
    <Page
      title={w('title')}
      description={w('description')}
      actions={
        <Button type="primary" icon={<Plus />} onClick={() => setIsAdding(true)}>
          {w('add')}
        </Button>
      }
    >
      <DataList
        operation={WEBHOOKS}
        label={w('title')}
        live={['deliveries']}
        columns={columns}
        empty={{ icon: <Webhook />, title: w('empty'), description: w('empty-hint') }}
      />
      {isAdding && (
        <WebhookDialog
          onSubmit={(body) => write('POST /cf/v1/dealer-management/webhooks', { body })}
          onDone={setAdded}
          onClose={() => setIsAdding(false)}
        />
      )}
      {added && (
        <SecretDialog
          secret={added.secret}
          onClose={() => void navigate(integrationLinks.webhook(added.id))}
        />
      )}
    </Page>
  );
}
