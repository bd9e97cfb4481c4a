import type { Customer } from '@portal/shared-contracts/customers';

export const addressOf = ({ street, city, state, zip, country }: Customer): string =>
  [street, city, [state, zip].filter(Boolean).join(' '), country].filter(Boolean).join(', ');
