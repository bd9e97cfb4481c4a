export type { Customer, CustomerAccount, CustomerDetail } from './operations';
export * from './labels';
export * from './limits';
export type { Contact, ContactInput, Site, SiteDetail, SiteInput } from './site-operations';
export * from './states';
