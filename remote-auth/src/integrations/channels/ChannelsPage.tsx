import { DELIVERY_KIND_LABELS } from '@portal/shared-contracts/integrations';
import type { Channel } from '@portal/shared-contracts/integrations';
import { Button, useFormat, useLabels, useText } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { DataList } from '@portal/shared-ui/list';
import type { ColumnOf } from '@portal/shared-ui/list';
import { Page, TwoLines, useWrite } from '@portal/shared-ui/page';
import { Megaphone, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Outcome, TestButton } from '../delivery-parts';
import { ChannelDialog } from './ChannelDialog';
import { useWording } from './wording';

const CHANNELS = 'GET /cf/v1/dealer-management/channels';

export default function ChannelsPage(): ReactNode {
  const t = useText();
  const w = useWording();
  const format = useFormat();
  const write = useWrite();
  const kinds = useLabels(DELIVERY_KIND_LABELS);
  const [editing, setEditing] = useState<{ channel?: Channel }>();
  const [deleting, setDeleting] = useState<Channel>();

  const columns: ColumnOf<typeof CHANNELS>[] = [
    { title: w('name'), sort: 'name', render: ({ name }) => <strong>{name}</strong> },
    {
      title: w('kind'),
      render: ({ kind, hint }) => <TwoLines detail={hint}>{kinds.of(kind)}</TwoLines>,
    },
    {
      title: w('last-attempt'),
      noWrap: true,
      render: ({ last_delivery: last }) => last && format.dateTime(last.at),
    },
    { title: w('result'), render: ({ last_delivery: last }) => last && <Outcome {...last} /> },
    {
      title: t('ui.actions'),
      actions: true,
      render: (channel) => (
        <>
          <TestButton
            inRow
            send={() =>
              write('POST /cf/v1/dealer-management/channels/{id}/test', {
                params: { id: channel.id },
              })
            }
          />
          <Button type="link" size="small" onClick={() => setEditing({ channel })}>
            {t('ui.edit')}
          </Button>
          <Button type="link" size="small" danger onClick={() => setDeleting(channel)}>
            {t('ui.delete')}
          </Button>
        </>
      ),
    },
  ];

  return (
    <Page
      title={w('title')}
      description={w('description')}
      actions={
        <Button type="primary" icon={<Plus />} onClick={() => setEditing({})}>
          {w('add')}
        </Button>
      }
    >
      <DataList
        operation={CHANNELS}
        label={w('title')}
        searchLabel={w('search')}
        live={['deliveries']}
        columns={columns}
        empty={{ icon: <Megaphone />, title: w('empty'), description: w('empty-hint') }}
      />
      {editing && <ChannelDialog {...editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <FormDialog
          title={w('delete')}
          submitLabel={t('ui.delete')}
          danger
          onClose={() => setDeleting(undefined)}
          onSubmit={() =>
            write('DELETE /cf/v1/dealer-management/channels/{id}', { params: { id: deleting.id } })
          }
        >
          <p>{w('delete-prompt', { name: deleting.name })}</p>
        </FormDialog>
      )}
    </Page>
  );
}
