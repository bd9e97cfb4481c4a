import { handleList } from '../../../platform';
import type { Router } from '../../../platform';
import { marginList } from './margin-list';
import { readMarginSummary } from './margins';
import { downloadStatement } from './statement-pdf';

export function handleMonthEnd(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/margins', marginList);
  router.handle('GET /cf/v1/dealer-management/margins/summary', readMarginSummary);
  router.handleInSteps('GET /cf/v1/dealer-management/statements/pdf', downloadStatement, {
    demands: { isHeavy: true },
  });
}
