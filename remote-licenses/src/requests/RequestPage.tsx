import { CLOSED_REQUEST_MESSAGES } from '@portal/shared-contracts/license-requests';
import type { LicenseRequest } from '@portal/shared-contracts/license-requests';
import type { AssignmentPlan } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import {
  Alert,
  LinkButton,
  onDemand,
  useAccount,
  useCan,
  useFormat,
  useNavigate,
  useParams,
} from '@portal/shared-ui/core';
import {
  ActionButton,
  Details,
  DialogButton,
  Loaded,
  Page,
  Section,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PlanPreview } from '../parts/PlanPreview';
import { useLicenseName } from '../parts/use-license-name';
import { RequestBadge } from './RequestBadge';
import { RequestSite } from './RequestSite';

const DeclineDialog = onDemand(() => import('./DeclineDialog'));

function Actions({ request, plan }: { request: LicenseRequest; plan: AssignmentPlan }): ReactNode {
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const isBuyer = useCan('purchases');
  const canBuy = useCan('licenseStore');
  const isOwn = useAccount()?.profile.id === request.requester_id;
  const isShort = plan.available < request.quantity;
  const params = { id: request.id };

  async function buy(): Promise<void> {
    await write('POST /cf/v1/dealer-management/license_requests/{id}/cart', { params });
    await navigate(licenseLinks.licenseStore());
  }

  return (
    <>
      {(isBuyer || isOwn) && (
        <DialogButton
          dialog={(close) => <DeclineDialog id={request.id} isOwn={isOwn} onClose={close} />}
        >
          {t(isOwn ? 'request.withdraw' : 'request.decline')}
        </DialogButton>
      )}
      {canBuy && !request.pending_order_id && (
        <ActionButton type={isShort ? 'primary' : 'default'} action={buy}>
          {t('request.buy')}
        </ActionButton>
      )}
      {isBuyer && !isShort && (
        <ActionButton
          type="primary"
          success={t('request.fulfilled')}
          action={() =>
            write('POST /cf/v1/dealer-management/license_requests/{id}/fulfil', { params })
          }
        >
          {t('request.fulfil')}
        </ActionButton>
      )}
    </>
  );
}

function Standing({ request }: { request: LicenseRequest }): ReactNode {
  const t = useT();
  const isBuyer = useCan('purchases');
  const { state, reason, pending_order_id: orderId } = request;

  if (state !== 'valid') {
    return (
      <Alert
        showIcon
        type={state === 'completed' ? 'success' : 'warning'}
        title={t(CLOSED_REQUEST_MESSAGES[state])}
        description={reason}
      />
    );
  }
  return (
    <Alert
      showIcon
      type="info"
      title={t(orderId ? 'request.awaits-payment' : 'request.is-valid')}
      action={
        isBuyer &&
        orderId && (
          <LinkButton size="small" to={licenseLinks.order(orderId)}>
            {t('store.view-order')}
          </LinkButton>
        )
      }
    />
  );
}

export default function RequestPage(): ReactNode {
  const t = useT();
  const { dateTime, number } = useFormat();
  const nameOf = useLicenseName();
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/license_requests/{id}',
    { params: { id } },
    { live: ['licenses'] },
  );

  return (
    <Loaded read={read} isPage>
      {({ plan, ...request }) => (
        <Page
          narrow
          title={t('request.title', { customer: request.customer.name })}
          badge={<RequestBadge state={request.state} />}
          back={{ to: licenseLinks.licenseRequests(), label: t('requests.title') }}
          actions={plan && <Actions request={request} plan={plan} />}
        >
          <Standing request={request} />
          <Section>
            <Details
              items={[
                [t('license.name'), nameOf(request)],
                [t('license.quantity'), number(request.quantity)],
                [t('license.site'), <RequestSite site={request.site} />],
                [t('request.by'), request.requested_by],
                [t('request.at'), dateTime(request.created_at)],
                [t('request.closed-at'), request.closed_at && dateTime(request.closed_at)],
                [t('license.note'), request.note],
              ]}
            />
          </Section>
          {plan && (
            <Section title={t('request.plan')} description={t('request.plan-hint')}>
              <PlanPreview plan={plan} />
            </Section>
          )}
        </Page>
      )}
    </Loaded>
  );
}
