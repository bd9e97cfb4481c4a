import type { QuoteLineKind, QuoteOption } from '@portal/shared-contracts/quotes';

/** A line while it is being typed. */
export interface DraftLine {
  kind: QuoteLineKind;
  sku?: string;
  quantity?: number | null;
  /** In dollars. */
  unit_price?: number | null;
}

export const centsOf = ({ unit_price }: DraftLine): number => Math.round((unit_price ?? 0) * 100);

/** One renewal line for each license that is due. A typed price stays, and so do the new licenses. */
export function withRenewals(lines: DraftLine[], options: QuoteOption[]): DraftLine[] {
  const renewals = options
    .filter(({ due }) => due > 0)
    .map(({ sku, due, unit_price }): DraftLine => {
      const earlier = lines.find((line) => line.kind === 'renewal' && line.sku === sku);
      return {
        kind: 'renewal',
        sku,
        quantity: due,
        unit_price: earlier?.unit_price ?? unit_price / 100,
      };
    });
  return [...renewals, ...lines.filter(({ kind }) => kind === 'new')];
}

export function sumsOf(
  lines: DraftLine[],
  options: QuoteOption[],
): { total: number; cost: number } {
  const sum = (price: (line: DraftLine) => number): number =>
    lines.reduce((total, line) => total + (line.quantity ?? 0) * price(line), 0);
  return {
    total: sum(centsOf),
    cost: sum((line) => options.find(({ sku }) => sku === line.sku)?.partner_price ?? 0),
  };
}
