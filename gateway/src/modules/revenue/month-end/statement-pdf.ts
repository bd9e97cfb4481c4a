import type { Language } from '@portal/shared-contracts/i18n';
import { PAYMENT_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import type { Amounts } from '@portal/shared-contracts/revenue';
import { formatTimeZone } from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { dollars, refusal, scopeHint, translate } from '../../../platform';
import type { DealerContext, StepsContext } from '../../../platform';
import { paymentMode } from '../../payments';
import { asDownload, letterheadOf, monthName, ReportDocument } from '../../service';
import type { TableColumn } from '../../service';
import { billingTimeZone } from '../account/account';
import { monthOf } from '../ledger/entries';
import { selectPayments } from '../ledger/payment-list';
import { payments } from '../tables';

type Row = Awaited<ReturnType<typeof selectPayments>>[number];

const notBegun = refusal({
  status: 400,
  code: 'month_not_begun',
  field: 'month',
  wording: 'revenue:statement.not-begun',
});

async function readStatement(context: DealerContext, month: string) {
  const { actor, now, language } = context;
  const zone = await billingTimeZone(context);
  const current = monthOf(now, zone);
  if (month > current) throw notBegun();

  const inMonth = and(scopeHint(payments, actor), eq(payments.month, month));
  const rows = await selectPayments(context, inMonth).orderBy(payments.postedAt, payments.id);
  // The support contact is for the dealer's customers.
  const { name, logo } = await letterheadOf(context, actor.dealerId, language);
  return { zone, rows, isOpen: month === current, letterhead: { name, logo } };
}

/** Summed from the rows that are printed, so that a payment which arrives meanwhile can't part them. */
function totalsOf(rows: Row[], language: Language): Parameters<ReportDocument['sum']>[0] {
  const line = (amount: keyof Amounts, sign: 1 | -1) => ({
    label: translate(`revenue:amount.${amount}`, language),
    amount: dollars(
      rows.reduce((sum, row) => sum + sign * row[amount], 0),
      language,
    ),
  });
  return [
    line('gross', 1),
    line('discount', -1),
    line('refunded', -1),
    { ...line('charged', 1), isTotal: true },
    line('platform', -1),
    { ...line('dealer_net', 1), isTotal: true },
  ];
}

const columnsIn = (language: Language): TableColumn[] => [
  { heading: translate('revenue:statement.date', language), share: 0.12 },
  { heading: translate('revenue:column.customer', language), share: 0.22 },
  { heading: translate('revenue:statement.references', language), share: 0.27 },
  ...(['charged', 'platform', 'dealer_net'] as const).map((amount) => ({
    heading: translate(`revenue:amount.${amount}`, language),
    share: 0.13,
    align: 'right' as const,
  })),
];

function cellsOf(row: Row, zone: string, language: Language): string[] {
  const day = DateTime.fromJSDate(row.posted_at, { zone }).toISODate();
  const transfer = row.is_transfer_pending
    ? translate('revenue:statement.transfer-pending', language)
    : row.transfer_id;
  return [
    `${day}\n${PAYMENT_STATUS_LABELS[row.status][language]}`,
    row.customer.name,
    `${row.transaction_id}\n${transfer ?? ''}`,
    ...[row.charged, row.platform, row.dealer_net].map((cents) => dollars(cents, language)),
  ];
}

export async function downloadStatement({
  transaction,
  query,
  reply,
  ...context
}: StepsContext<'GET /cf/v1/dealer-management/statements/pdf'>): Promise<Buffer> {
  const { month, lang: language = context.language } = query;
  const { zone, rows, isOpen, letterhead } = await transaction((db) =>
    readStatement({ ...context, language, db }, month),
  );
  const title = translate('revenue:statement.title', language, {
    month: monthName(month, language),
  });
  const subtitle = [
    context.actor.tppNumber,
    translate(isOpen ? 'revenue:statement.open' : 'revenue:statement.final', language),
    ...(paymentMode(context.config) === 'test'
      ? [translate('revenue:statement.test', language)]
      : []),
  ].join(' · ');

  const pdf = await ReportDocument.render(
    letterhead,
    { title, subtitle, language },
    async (document) => {
      document.sum(totalsOf(rows, language));
      document.note(
        translate('revenue:statement.method', language, { zone: formatTimeZone(zone) }),
      );
      document.heading(
        translate('revenue:statement.transactions', language, { count: rows.length }),
      );
      if (rows.length === 0) return;
      await document.longTable(
        columnsIn(language),
        rows.map((row) => cellsOf(row, zone, language)),
      );
    },
  );
  return asDownload(reply, `statement-${month}.pdf`, pdf);
}
