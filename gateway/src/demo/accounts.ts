import { demoId } from './random';

export const DEMO_PASSWORD = 'DemoPortal#1';

/** Has every feature and 40 customers. */
export const MAIN_DEALER = { tpp: 'TP1234567', id: demoId('TP1234567') };
/** Has other customers, and customer subscription off. */
export const OTHER_DEALER = { tpp: 'TP7654321', id: demoId('TP7654321') };
/** Has every feature and nothing else, as on a dealer's first day. */
export const EMPTY_DEALER = { tpp: 'TP1357913', id: demoId('TP1357913') };

export const demoUserId = (username: string, dealer = MAIN_DEALER): string =>
  demoId(`${dealer.tpp} ${username}`);

/** The main dealer's technicians. */
export const DEMO_TECHNICIANS = ['tech', 'aiko', 'diego', 'mei', 'noah', 'priya'] as const;
