import { CLOSED_REQUEST_MESSAGES } from '@portal/shared-contracts/license-requests';
import type { LicenseRequest } from '@portal/shared-contracts/license-requests';
import type { AssignmentPlan } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import {
  Alert,
  Link,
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
  orEmpty,
  Page,
  Section,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PlanPreview } from '../parts/PlanPreview';
import { useLicenseName } from '../parts/use-license-name';
import { useSalesT } from '../sales-locales';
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
  const needed = request.is_renewal ? plan.needed : request.quantity;
  const isShort = plan.available < needed;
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
      {canBuy && needed > 0 && !request.pending_order_id && (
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

/** A quote's request has the quote's number for its note. */
function RequestNote({ request: { note, quote_id } }: { request: LicenseRequest }): ReactNode {
  const seesQuotes = useCan('quotes');
  return quote_id && seesQuotes ? (
    <Link to={licenseLinks.quote(quote_id)}>{note}</Link>
  ) : (
    orEmpty(note)
  );
}

function Cameras({ request, plan }: { request: LicenseRequest; plan: AssignmentPlan }): ReactNode {
  const t = useT();
  const salesT = useSalesT();
  const { quote_id, is_renewal } = request;
  const quotedHint = salesT(is_renewal ? 'request.renewal-hint' : 'request.new-hint');
  return (
    <Section title={t('request.plan')} description={quote_id ? quotedHint : t('request.plan-hint')}>
      {is_renewal && plan.needed === 0 ? (
        salesT('request.nothing-left')
      ) : (
        <PlanPreview plan={plan} />
      )}
    </Section>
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
                [t('license.note'), <RequestNote request={request} />],
              ]}
            />
          </Section>
          {plan && <Cameras request={request} plan={plan} />}
        </Page>
      )}
    </Loaded>
  );
}
