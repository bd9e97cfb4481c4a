/** The installer has full access until the customer activates, and for no longer than this. */
export const INSTALLER_ACCESS_DAYS = 30;
/** The dealer is warned this long before installer access runs out. */
export const INSTALLER_WARNING_DAYS = 7;
/** A reminder goes only to a customer whose last invitation is at least this old. */
export const REMINDER_AFTER_HOURS = 24;
export const MAX_TIMED_ACCESS_DAYS = 30;

/** The most characters in a field of a customer, a site or a contact. */
export const CUSTOMER_FIELD_LENGTHS = {
  name: 100,
  accountNumber: 40,
  address: 300,
  notes: 2000,
  zip: 20,
  phone: 32,
} as const;
