import { operations } from '@portal/shared-contracts/operations';
import { CODE_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { sql } from 'drizzle-orm';
import { contains, isOneOf } from '../../../platform';
import type { SearchSource } from '../../../platform';
import { promotionCodes } from '../tables';
import { codeStatus } from './code-list';

export const codeSearch: SearchSource = {
  kind: 'code',
  gate: operations['GET /cf/v1/dealer-management/promotion_codes'].access,
  listLink: (q) => revenueLinks.promotionCodes({ q }),
  // The shortest code that holds the text is the closest to it.
  find: (text) => sql`select ${promotionCodes.id} from ${promotionCodes}
    where ${contains(text, promotionCodes.code)} order by length(${promotionCodes.code}), ${promotionCodes.code}`,
  async load(ids, { db, now, language }) {
    const { id, code } = promotionCodes;
    const rows = await db
      .select({ id, code, status: codeStatus(now) })
      .from(promotionCodes)
      .where(isOneOf(id, ids));
    return rows.map((row) => ({
      id: row.id,
      title: row.code,
      detail: CODE_STATUS_LABELS[row.status][language],
      link: revenueLinks.promotionCodes({ q: row.code }),
    }));
  },
};
