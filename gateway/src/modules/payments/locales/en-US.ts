export default {
  'check.key': 'The secret key',
  'check.key.missing': "Set STRIPE_SECRET_KEY to a secret key from Stripe's dashboard.",
  'check.key.refused':
    "Stripe didn't give this key's account: {{reason}}. Check STRIPE_SECRET_KEY, and that the gateway can reach Stripe.",
  'check.key.test':
    'This is a test key, so no money moves. Set STRIPE_SECRET_KEY to the live key before dealers buy.',
  'check.key.live': 'This demo would take real money. Set STRIPE_SECRET_KEY to a test key.',
  'check.access': "The key's permissions",
  'check.access.fix':
    "The key can't read {{resources}}. Give it access to them, or use an unrestricted key.",
  'check.charges': 'Taking payments',
  'check.charges.fix': "Activate the account in Stripe's dashboard. It can't take payments yet.",
  'check.country': "The account's country",
  'check.country.fix':
    "Use an account in the US. The portal transfers US dollars to dealers' accounts in the US.",
  'check.payouts': 'The payout schedule',
  'check.payouts.fix':
    'Set the payout schedule to manual, and leave a reserve in the balance. Refunds, and the earnings that a failed refund gives back, are paid from it.',
  'check.connect': 'Connect',
  'check.connect.fix':
    "Turn on Connect with Accounts v2 in Stripe's dashboard. Stripe said: {{reason}}",
  'check.webhook': 'The endpoint for snapshot events',
  'check.account-webhook': 'The endpoint for thin events',
  'check.account-webhook.secret':
    "Set STRIPE_ACCOUNT_WEBHOOK_SECRET to this endpoint's signing secret.",
  'check.endpoint.missing': 'Add an event destination for {{url}}, with the events {{events}}.',
  'check.endpoint.disabled': 'The destination {{url}} is disabled. Enable it.',
  'check.endpoint.twice':
    'Several destinations point at {{url}}. Keep the one whose signing secret the gateway has.',
  'check.endpoint.events': 'Subscribe the destination {{url}} to {{events}}.',
  'check.unread':
    "This couldn't be checked. Give the key access to event destinations. Stripe said: {{reason}}",

  'mismatch.failed':
    "This couldn't be brought up to date, and is tried again each hour: {{reason}}",

  'provider.payments-off':
    "Online payment isn't set up on this portal. Please contact Kestrel, or redeem a license key.",

  'sandbox.account.outcome.active': 'Approve the account',
  'sandbox.account.outcome.pending': 'Put it under review',
  'sandbox.account.outcome.failed': 'Fail its verification',
  'sandbox.account.outcome.incomplete': 'Leave it incomplete',
  'sandbox.account.status': 'Account status: {{state}}. Transferred so far: {{balance}}.',
  'sandbox.billing.subscribe': 'Pay {{amount}} and subscribe',
  'sandbox.billing.discount': 'Discount: {{amount}}',
  'sandbox.billing.subscribe-with-declining-card': 'Subscribe with a card that declines renewals',
  'sandbox.billing.pay-overdue': 'Pay the overdue invoice',
  'sandbox.billing.use-card': 'Use a card that pays',
  'sandbox.billing.use-declining-card': 'Use a card that declines renewals',
  'sandbox.billing.nothing-due': 'There is nothing to pay here.',
  'sandbox.billing.back': 'Go back',
  'sandbox.title': 'Test payments',
  'sandbox.notice':
    'This page stands in for the payment provider. It asks for no card, and no money moves.',
  'sandbox.checkout.pay': 'Pay {{amount}}',
  'sandbox.checkout.decline': 'Decline the payment',
  'sandbox.checkout.abandon': 'Leave without paying',
  'sandbox.checkout.back': 'Back to the portal',
  'sandbox.checkout.state.paid': 'This has been paid.',
  'sandbox.checkout.state.failed': 'This payment was declined.',
  'sandbox.checkout.state.expired': 'This payment page has expired.',

  'stripe.bad-signature': 'The signature is missing, wrong or too old.',
  'stripe.unreadable-event': "The event lacks its object, or the object's id.",
  'stripe.locale': 'en',
};
