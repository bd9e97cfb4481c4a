import type { Reversal, SignupOrigin } from './billing';

export interface Transfer {
  id: string;
  key?: string;
  accountId: string | null;
  /** Its amount, less what has been reversed. */
  net: number;
}

/** What a provider holds, for finding what its events didn't bring. Each list goes by creation. */
export interface History {
  /** The ids of the paid ones. */
  checkouts: (since: Date) => AsyncIterable<string>;
  readCheckout: (id: string) => Promise<{ key: string; title: string; amount: number }>;
  /** Those of our sign-ups that are paid, or whose payment was tried. */
  invoices: (
    since: Date,
  ) => AsyncIterable<{ id: string; subscriptionId: string; isPaid: boolean; total: number }>;
  reversals: (
    since: Date,
  ) => AsyncIterable<Reversal & { chargeId: string | null; paymentId: string | null }>;
  transfers: (since: Date) => AsyncIterable<Transfer>;
  readTransfer: (id: string) => Promise<Transfer>;
  findSignup: (
    subscriptionId: string,
  ) => Promise<(Partial<SignupOrigin> & { id: string }) | undefined>;
}
