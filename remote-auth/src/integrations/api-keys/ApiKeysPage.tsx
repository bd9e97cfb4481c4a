import { KEY_ACCESS_LABELS, KEY_STATE_LABELS } from '@portal/shared-contracts/api-keys';
import type { ApiKey, KeyState } from '@portal/shared-contracts/api-keys';
import { apiLinks } from '@portal/shared-contracts/routes';
import { Button, useFormat, useLabels, useLanguage, useText } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Badge, DialogButton, Page, TwoLines, useWrite } from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { BookOpen, KeyRound, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { SecretDialog } from '../webhooks/SecretDialog';
import { KeyDialog } from './KeyDialog';
import { useWording } from './wording';

const KEYS = 'GET /cf/v1/dealer-management/api_keys';

const TONES: Record<KeyState, Tone> = {
  active: 'good',
  suspended: 'warn',
  expired: 'neutral',
  revoked: 'neutral',
};

function RevokeDialog({
  apiKey: { id, name },
  onClose,
}: {
  apiKey: ApiKey;
  onClose: () => void;
}): ReactNode {
  const w = useWording();
  const write = useWrite();
  return (
    <FormDialog
      danger
      title={w('revoke-title')}
      submitLabel={w('revoke')}
      onClose={onClose}
      onSubmit={() => write('DELETE /cf/v1/dealer-management/api_keys/{id}', { params: { id } })}
    >
      <p>{w('revoke-prompt', { name })}</p>
    </FormDialog>
  );
}

export default function ApiKeysPage(): ReactNode {
  const t = useText();
  const w = useWording();
  const format = useFormat();
  const language = useLanguage();
  const access = useLabels(KEY_ACCESS_LABELS);
  const states = useLabels(KEY_STATE_LABELS);
  const [created, setCreated] = useState<{ secret: string }>();
  const [revoking, setRevoking] = useState<ApiKey>();

  const columns: ColumnOf<typeof KEYS>[] = [
    {
      title: w('name'),
      sort: 'name',
      render: ({ name, ending }) => (
        <TwoLines detail={`…${ending}`}>
          <strong>{name}</strong>
        </TwoLines>
      ),
    },
    {
      title: w('state'),
      render: ({ state }) => <Badge tone={TONES[state]}>{states.of(state)}</Badge>,
    },
    {
      title: w('access'),
      render: (key) => (
        <TwoLines detail={key.customers?.map(({ name }) => name).join(', ') ?? w('all-customers')}>
          {access.of(key.access)}
        </TwoLines>
      ),
    },
    {
      title: w('last-used'),
      noWrap: true,
      render: ({ last_used_at: at }) => (at ? format.dateTime(at) : w('unused')),
    },
    {
      title: w('expires'),
      noWrap: true,
      render: ({ expires_at: at }) => (at ? format.date(at) : w('never')),
    },
    {
      title: w('created'),
      sort: 'created_at',
      noWrap: true,
      render: (key) => <TwoLines detail={key.created_by}>{format.date(key.created_at)}</TwoLines>,
    },
    {
      title: t('ui.actions'),
      actions: true,
      render: (key) =>
        key.state !== 'revoked' && (
          <Button type="link" size="small" danger onClick={() => setRevoking(key)}>
            {w('revoke')}
          </Button>
        ),
    },
  ];

  return (
    <Page
      title={w('title')}
      description={w('description')}
      actions={
        <>
          <Button icon={<BookOpen />} href={apiLinks.apiReference(language)} target="_blank">
            {w('reference')}
          </Button>
          <DialogButton
            type="primary"
            icon={<Plus />}
            dialog={(close) => <KeyDialog onDone={setCreated} onClose={close} />}
          >
            {w('create')}
          </DialogButton>
        </>
      }
    >
      <DataList
        operation={KEYS}
        label={w('title')}
        searchLabel={w('search')}
        defaultSort="-created_at"
        live={['account']}
        columns={columns}
        empty={{ icon: <KeyRound />, title: w('empty') }}
      />
      {created && (
        <SecretDialog
          title={w('secret')}
          hint={w('secret-once')}
          secret={created.secret}
          onClose={() => setCreated(undefined)}
        />
      )}
      {revoking && <RevokeDialog apiKey={revoking} onClose={() => setRevoking(undefined)} />}
    </Page>
  );
}
