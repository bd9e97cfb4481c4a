// Owns work orders, and the reports that customers get.
import { addCatalogue } from '../../platform';
import { customerPagesFeature } from './customer-pages/routes';
import * as locales from './locales';
import { reportsFeature } from './reports/routes';
import { workOrdersFeature } from './work-orders/routes';

declare module '../../platform' {
  interface Catalogues {
    service: typeof locales;
  }
}
addCatalogue('service', locales);

export const serviceFeatures = [workOrdersFeature, reportsFeature, customerPagesFeature];

export { asDownload } from './reports/download';
export { letterheadOf, ReportDocument } from './reports/document';
export { reportRecipients } from './tables';
