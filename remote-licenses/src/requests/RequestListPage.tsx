import { REQUEST_STATE_LABELS } from '@portal/shared-contracts/license-requests';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { Link, onDemand, useFormat, useLabels } from '@portal/shared-ui/core';
import { customerFilter, DataList } from '@portal/shared-ui/list';
import { DialogButton, FirstCustomerButton, Page, TwoLines } from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { useLicenseName } from '../parts/use-license-name';
import { RequestBadge } from './RequestBadge';
import { RequestSite } from './RequestSite';

const RaiseDialog = onDemand(() => import('./RaiseDialog'));

export default function RequestListPage(): ReactNode {
  const t = useT();
  const format = useFormat();
  const nameOf = useLicenseName();
  const states = useLabels(REQUEST_STATE_LABELS);

  return (
    <Page
      title={t('requests.title')}
      description={t('requests.description')}
      actions={
        <DialogButton
          type="primary"
          icon={<Plus />}
          dialog={(close) => <RaiseDialog onClose={close} />}
        >
          {t('request.new')}
        </DialogButton>
      }
    >
      <DataList
        operation="GET /cf/v1/dealer-management/license_requests"
        label={t('requests.title')}
        searchLabel={t('requests.search')}
        defaultSort="-created_at"
        live={['licenses']}
        filters={[
          { kind: 'choice', name: 'state', label: t('license.status'), options: states.options },
          customerFilter(t('license.customer')),
        ]}
        columns={[
          {
            title: t('license.customer'),
            render: ({ id, customer, site }) => (
              <TwoLines detail={<RequestSite site={site} />}>
                <Link to={licenseLinks.licenseRequest(id)}>
                  <strong>{customer.name}</strong>
                </Link>
              </TwoLines>
            ),
          },
          { title: t('license.name'), render: nameOf },
          {
            title: t('license.quantity'),
            sort: 'quantity',
            numeric: true,
            render: ({ quantity }) => format.number(quantity),
          },
          {
            title: t('request.by'),
            render: ({ requested_by, requester_id }) => (
              <TwoLines detail={t(requester_id ? 'request.technician' : 'license.customer')}>
                {requested_by}
              </TwoLines>
            ),
          },
          {
            title: t('request.at'),
            sort: 'created_at',
            noWrap: true,
            render: ({ created_at }) => format.dateTime(created_at),
          },
          {
            title: t('license.status'),
            main: true,
            render: ({ state }) => <RequestBadge state={state} />,
          },
        ]}
        empty={{
          title: t('requests.empty'),
          description: t('requests.empty-hint'),
          action: <FirstCustomerButton />,
        }}
      />
    </Page>
  );
}
