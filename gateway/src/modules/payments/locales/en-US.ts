export default {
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
  'stripe.locale': 'en',
};
