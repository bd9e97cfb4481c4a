import { cleanCode, isPhone } from '@portal/shared-contracts/rules';
import type { Rule } from 'antd/es/form';

/** Blank passes. The phone library is fetched only for a number that isn't plainly one. */
export const phoneRule = (message: string): Rule => ({
  async validator(_, typed: string | null | undefined) {
    const text = cleanCode(typed ?? '');
    if (!text || isPhone(text)) return;
    // If it can't be fetched, the gateway still checks the number.
    const phones = await import('@portal/shared-contracts/phones').catch(() => undefined);
    if (phones && !phones.readPhone(text)) throw new Error(message);
  },
});
