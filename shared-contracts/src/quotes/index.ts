export type { Quote, QuoteOption } from './operations';
export * from './states';
