import { isOpenQuote, isRevisable, QUOTE_LINE_LABELS } from '@portal/shared-contracts/quotes';
import type { Quote, QuoteState } from '@portal/shared-contracts/quotes';
import { customerLinks, licenseLinks } from '@portal/shared-contracts/routes';
import {
  Alert,
  Button,
  Link,
  onDemand,
  useFormat,
  useHost,
  useLabels,
  useParams,
} from '@portal/shared-ui/core';
import {
  ActionButton,
  Details,
  Loaded,
  Page,
  Section,
  TwoLines,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import { Download, Send } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Grid } from '../parts/Grid';
import { useLicenseName } from '../parts/use-license-name';
import { RequestBadge } from '../requests/RequestBadge';
import { useSalesT } from '../sales-locales';
import { QuoteBadge } from './QuoteBadge';
import { QuoteSums } from './QuoteSums';

const QuoteDialog = onDemand(() => import('./QuoteDialog'));
const WithdrawDialog = onDemand(() => import('./WithdrawDialog'));

const ALERT_TYPES: Partial<Record<QuoteState, 'success' | 'warning'>> = {
  accepted: 'success',
  declined: 'warning',
  expired: 'warning',
};

function Actions({ quote }: { quote: Quote }): ReactNode {
  const t = useSalesT();
  const { api } = useHost();
  const write = useWrite();
  // Apart from its button, so that a dialog keeps what was typed if the customer answers meanwhile.
  const [dialog, setDialog] = useState<'revise' | 'withdraw'>();
  const close = (): void => setDialog(undefined);
  const { id, state } = quote;
  const params = { id };
  const pdf = api.url('GET /cf/v1/dealer-management/quotes/{id}/pdf', { params, query: {} });

  return (
    <>
      <Button icon={<Download />} href={pdf} download>
        {t('quote.pdf')}
      </Button>
      {isRevisable(state) && (
        <Button onClick={() => setDialog('revise')}>{t('quote.revise')}</Button>
      )}
      {isOpenQuote(state) && (
        <>
          <Button onClick={() => setDialog('withdraw')}>{t('quote.withdraw')}</Button>
          <ActionButton
            type={state === 'draft' ? 'primary' : 'default'}
            icon={<Send />}
            success={t('quote.sent')}
            action={() => write('POST /cf/v1/dealer-management/quotes/{id}/send', { params })}
          >
            {t(state === 'draft' ? 'quote.send' : 'quote.resend')}
          </ActionButton>
        </>
      )}
      {dialog === 'revise' && <QuoteDialog revised={quote} onClose={close} />}
      {dialog === 'withdraw' && <WithdrawDialog quote={quote} onClose={close} />}
    </>
  );
}

function Lines({ lines }: Pick<Quote, 'lines'>): ReactNode {
  const t = useSalesT();
  const { day, money, number } = useFormat();
  const nameOf = useLicenseName();
  const kinds = useLabels(QUOTE_LINE_LABELS);
  const purposeOf = ({ kind, ends }: Quote['lines'][number]): string =>
    ends
      ? t('quote.ends', { days: [...new Set([ends.first, ends.last])].map(day).join(' – ') })
      : kinds.of(kind);

  return (
    <Grid
      numeric
      label={t('licenses')}
      headings={[t('license'), t('quote.amount')]}
      rows={lines.map((line) => ({
        key: line.kind + line.sku,
        cells: [
          <TwoLines detail={purposeOf(line)}>{nameOf(line)}</TwoLines>,
          <TwoLines detail={`${number(line.quantity)} × ${money(line.unit_price)}`}>
            {money(line.amount)}
          </TwoLines>,
        ],
      }))}
    />
  );
}

function Requests({ requests }: Pick<Quote, 'requests'>): ReactNode {
  const t = useSalesT();
  const { number } = useFormat();
  const nameOf = useLicenseName();
  return (
    <Section title={t('quote.requests')} description={t('quote.requests-hint')}>
      <Grid
        label={t('quote.requests')}
        headings={[t('licenses'), t('status')]}
        rows={requests.map((request) => ({
          key: request.id,
          cells: [
            <Link to={licenseLinks.licenseRequest(request.id)}>
              {number(request.quantity)} × {nameOf(request)}
            </Link>,
            <RequestBadge state={request.state} />,
          ],
        }))}
      />
    </Section>
  );
}

export default function QuotePage(): ReactNode {
  const t = useSalesT();
  const { date, dateTime, day } = useFormat();
  const { id = '' } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/quotes/{id}',
    { params: { id } },
    { live: ['licenses'] },
  );

  return (
    <Loaded read={read} isPage>
      {(quote) => {
        const { state, customer, answer } = quote;
        const facts = {
          email: customer.email,
          name: answer?.by ?? '',
          day: answer ? date(answer.at) : '',
        };
        return (
          <Page
            narrow
            title={t('quote.title', { number: quote.number })}
            badge={<QuoteBadge state={state} />}
            back={{ to: licenseLinks.quotes(), label: t('quotes.title') }}
            actions={<Actions quote={quote} />}
          >
            <Alert
              showIcon
              type={ALERT_TYPES[state] ?? 'info'}
              title={t(`quote.is-${state}`, facts)}
              description={answer?.comment}
            />
            {quote.requests.length > 0 && <Requests requests={quote.requests} />}
            <Section>
              <Details
                items={[
                  [
                    t('customer'),
                    <Link to={customerLinks.customer(customer.id)}>{customer.name}</Link>,
                  ],
                  [t('quote.valid-through'), day(quote.valid_through)],
                  [
                    t('quote.created'),
                    <TwoLines detail={quote.created_by}>{dateTime(quote.created_at)}</TwoLines>,
                  ],
                  [t('quote.sent-at'), quote.sent_at && dateTime(quote.sent_at)],
                  [t('quote.note'), quote.note && <div data-paragraph>{quote.note}</div>],
                ]}
              />
              <Lines lines={quote.lines} />
              <QuoteSums total={quote.total} cost={quote.cost} />
            </Section>
          </Page>
        );
      }}
    </Loaded>
  );
}
