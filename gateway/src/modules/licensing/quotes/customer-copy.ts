import type { Language, MessageValues } from '@portal/shared-contracts/i18n';
import { licenseName } from '@portal/shared-contracts/licenses';
import { QUOTE_LINE_LABELS } from '@portal/shared-contracts/quotes';
import { DateTime } from 'luxon';
import { dollars, translate } from '../../../platform';
import type { Context, Download, Wording } from '../../../platform';
import { letterheadOf, ReportDocument } from '../../service';
import type { QuoteRecord } from './rows';
import type { QuoteLine } from './tables';

const longDay = (day: string, language: Language): string =>
  DateTime.fromISO(day).setLocale(language).toLocaleString(DateTime.DATE_MED);

function purposeOf({ kind, ends }: QuoteLine, language: Language): string {
  if (!ends) return QUOTE_LINE_LABELS[kind][language];
  const days = new Set([ends.first, ends.last].map((day) => longDay(day, language)));
  return translate('licensing:quote.renews', language, { days: [...days].join(' – ') });
}

/** All that a customer reads of a quote, on its page, in its PDF and in its mail. It has no cost. */
export function customerCopy(quote: QuoteRecord, language: Language) {
  const { number, state, customer, note } = quote;
  const shownState = state === 'draft' ? 'sent' : state;
  const day = longDay(quote.validThrough, language);
  return {
    number,
    title: translate('licensing:quote.title', language, { number }),
    addressee: `${customer.name} · ${customer.contactName}`,
    validThrough: day,
    standing: translate(`licensing:quote.is-${shownState}`, language, {
      day,
      name: quote.answeredBy ?? '',
    }),
    lines: quote.lines.map((line) => ({
      name: licenseName(line, language),
      purpose: purposeOf(line, language),
      quantity: line.quantity.toLocaleString(language),
      unitPrice: dollars(line.unit_price, language),
      amount: dollars(line.amount, language),
    })),
    total: dollars(quote.total, language),
    note,
  };
}

export async function quotePdf(
  context: Context,
  quote: QuoteRecord,
  language: Language,
): Promise<Download> {
  const { number, title, addressee, standing, lines, total, note } = customerCopy(quote, language);
  const text = (wording: Wording, values?: MessageValues): string =>
    translate(wording, language, values);

  const pdf = await ReportDocument.render(
    await letterheadOf(context, quote.dealerId, language),
    { title, subtitle: `${addressee}\n${standing}\n `, language },
    (document) => {
      document.columnTable(
        [
          { heading: text('licensing:column.license'), share: 0.55 },
          { heading: text('licensing:column.quantity'), share: 0.11, align: 'right' },
          { heading: text('licensing:quote.unit-price'), share: 0.16, align: 'right' },
          { heading: text('licensing:quote.amount'), share: 0.18, align: 'right' },
        ],
        lines.map((line) => [
          `${line.name}\n${line.purpose}`,
          line.quantity,
          line.unitPrice,
          line.amount,
        ]),
      );
      document.sum([{ label: text('licensing:quote.total'), amount: total, isTotal: true }]);
      if (note) {
        document.heading(text('licensing:column.note'));
        document.paragraph(note);
      }
      document.note(text('licensing:quote.terms'));
    },
  );
  return { name: `quote-${number}.pdf`, pdf };
}
