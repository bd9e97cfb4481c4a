import monthEnd from '../month-end/locales/en-US';

export default {
  ...monthEnd,

  'account.provider-unreachable':
    "The payment provider didn't answer as expected. Please try again.",
  'account.missing': 'Connect a payment account first.',
  'account.not-active': 'This needs an active payment account.',
  'account.consent-missing': 'Agree to the revenue-share terms first.',
  'account.terms-changed': 'The terms have changed. Reload the page and read version {{version}}.',
  'account.not-enabled': 'Enable customer subscription first.',

  'attention.failed-payments_one': 'subscription payment failed',
  'attention.failed-payments': 'subscription payments failed',
  'attention.inactive-payment-account':
    "payment account isn't active, so new sign-ups have stopped",

  'codes.bad-name': 'Use 3 to 24 letters, digits or hyphens, starting with a letter or digit.',
  'codes.name-taken': 'You already have a code of this name.',
  'codes.one-discount': 'Give either a fixed amount or a percentage.',
  'codes.months-mismatch':
    'Give a number of months if, and only if, the discount lasts some months.',
  'codes.expiry-past': 'Choose today or a later day.',
  'codes.discount-too-large': 'This discount is larger than your share of {{share}}.',
  'codes.unknown': "We don't know this code. Please check its spelling.",
  'codes.inactive.expired': 'This code has expired.',
  'codes.inactive.used_up': 'This code has been used up.',
  'codes.inactive.archived': 'This code is no longer available.',
  'codes.all-reserved':
    "Other customers are paying with this code's last uses. It is free again if they don't finish.",
  'codes.too-large-for-subscription':
    "This code's discount is too large for a subscription of this size.",

  'column.amount-charged': 'Amount charged (USD)',
  'column.amount-off': 'Amount off (USD)',
  'column.cameras': 'Cameras',
  'column.cameras-from-the-next-cycle': 'Cameras from the next cycle',
  'column.code': 'Code',
  'column.cost-to-you': 'Cost to you (USD)',
  'column.customer': 'Customer',
  'column.date': 'Date ({{timeZone}})',
  'column.description': 'Description',
  'column.discount': 'Discount (USD)',
  'column.duration': 'Duration',
  'column.last-day': 'Last day',
  'column.months': 'Months',
  'column.next-charge': 'Next charge (USD)',
  'column.percentage-off': 'Percentage off',
  'column.period-ends': 'Period ends ({{timeZone}})',
  'column.plan': 'Plan',
  'column.plan-from-the-next-cycle': 'Plan from the next cycle',
  'column.platform-part': "Platform's part (USD)",
  'column.platform-part-percent': "Platform's part (%)",
  'column.price-per-camera-and-month': 'Price per camera and month (USD)',
  'column.redemption-cap': 'Redemption cap',
  'column.refunds': 'Refunds (USD)',
  'column.shared-revenue': 'Shared revenue (USD)',
  'column.statement': 'Statement',
  'column.status': 'Status',
  'column.subscription-id': 'Subscription ID',
  'column.transaction-id': 'Transaction ID',
  'column.uses': 'Uses',
  'column.your-earnings': 'Your earnings (USD)',

  'dealer-mail.see-subscriptions': 'See subscriptions',
  'dealer-mail.cancelled.subject': '{{customer}} has cancelled their subscription',
  'dealer-mail.cancelled.text':
    "{{customer}} has cancelled the {{plan}} plan. It runs until {{day}} and won't renew.",
  'dealer-mail.resumed.subject': '{{customer}} has resumed their subscription',
  'dealer-mail.resumed.text':
    '{{customer}} keeps the {{plan}} plan after all. It renews on {{day}}.',
  'dealer-mail.plan-accepted.subject': '{{customer}} has agreed to the {{proposed}} plan',
  'dealer-mail.plan-accepted.text': '{{customer}} moves to the {{proposed}} plan on {{day}}.',
  'dealer-mail.plan-declined.subject': '{{customer}} has declined the {{proposed}} plan',
  'dealer-mail.plan-declined.text': 'Their subscription goes on as it is.',
  'dealer-mail.first-payment-failed.subject': 'The first payment from {{customer}} failed',
  'dealer-mail.first-payment-failed.text':
    "The first payment for the {{plan}} plan didn't arrive, so the subscription has ended. {{customer}} has been sent your offer again.",
  'dealer-mail.renewal-failed.subject': 'A subscription payment from {{customer}} failed',
  'dealer-mail.renewal-failed.text':
    "We couldn't charge {{customer}} {{amount}} for the {{plan}} plan. They have been emailed a link to pay the invoice.",

  'mismatch.unknown-subscription':
    "{{collected}} was collected for the subscription {{subscription}}, whose customer, plan or payment account isn't in this database. No dealer is paid for it. Cancel and refund it at Stripe, or dismiss this if it is another installation's.",
  'mismatch.second-subscription':
    "{{collected}} was collected for {{subscription}}, which is a customer's second subscription. It is in the ledger. Cancel one of the two at Stripe, and refund it.",
  'mismatch.not-collected':
    "Stripe collected {{collected}} for an invoice of {{total}}, and the ledger shares only that. If the rest was paid some other way, pay the dealer's part yourself.",
  'mismatch.refund-failed':
    "A refund of {{amount}} failed, so the customer doesn't have it. Repeat refund-payment, or pay them some other way.",
  'mismatch.not-moved':
    "Earnings of {{amount}} for {{tpp}}, from {{source}}, haven't moved, and are tried again each hour: {{reason}}",
  'mismatch.unknown-transfer':
    '{{amount}} went to the account {{account}} with no row in the ledger. Reverse it at Stripe, or dismiss this if it was meant.',
  'mismatch.transfer-differs':
    "{{tpp}} has {{moved}} of this payment at Stripe, and {{earned}} in the ledger. Look at the transfer's reversals in Stripe's dashboard.",

  'ledger.refund-too-large': 'At most {{left}} of this payment is left to refund.',

  'mail.see-subscription': 'See your subscription',
  'mail.offer.subject': '{{dealer}} offers you a subscription',
  'mail.offer.text':
    'You can subscribe for {{customer}} online, with a promotion code if you have one, and cancel at any time.',
  'mail.offer.button': 'Review the offer',
  'mail.started.subject': 'Your subscription has started',
  'mail.started.text': 'Thank you. {{customer}} is now subscribed.',
  'mail.cameras-changed.subject': 'Your subscription changes with the next payment',
  'mail.cameras-changed.text':
    '{{dealer}} has changed the number of cameras. From the next cycle, this applies:',
  'mail.plan-proposed.subject': '{{dealer}} proposes another plan',
  'mail.plan-proposed.text':
    'Nothing changes for {{customer}} unless you agree. If you do, this applies from the next cycle:',
  'mail.plan-proposed.button': 'Review the change',
  'mail.plan-accepted.text':
    'You have agreed to another plan for {{customer}}. From the next cycle, this applies:',
  'mail.resumed.subject': 'Your subscription goes on',
  'mail.resumed.text':
    'The subscription for {{customer}} is no longer cancelled, and renews as before. You can cancel at any time.',
  'mail.resume-invitation.subject': 'You can still keep your subscription',
  'mail.resume-invitation.text':
    'The subscription for {{customer}} ends with this period. Until then, you can resume it on these terms:',
  'mail.ending.subject': 'Your subscription has been cancelled',
  'mail.ending.text': "It runs to the end of the current period and won't renew.",
  'mail.first-payment-failed.subject': 'Your first payment failed',
  'mail.first-payment-failed.text':
    "The first payment for {{customer}} didn't arrive, so the subscription has ended. The offer still stands, and you can pay another way.",
  'mail.card-changed.subject': 'Your card has been changed',
  'mail.card-changed.text':
    "The next payments for {{customer}} come from the new card. If you didn't change it, please contact {{dealer}}.",
  'mail.payment-failed.subject': 'Your subscription payment failed',
  'mail.payment-failed.text':
    "We couldn't charge your card for {{customer}}. Please pay the invoice to keep your subscription.",
  'mail.payment-failed.button': 'Pay the invoice',

  'plans.no-default': 'Kestrel has published no default plan yet.',
  'plans.retired': 'This plan is no longer offered.',
  'plans.default-needed': 'Make another plan the default first.',

  'result-page.active.title': 'Your subscription is active',
  'result-page.active.detail': 'Thank you. You can close this page.',
  'result-page.waiting.title': "We haven't received a payment yet",
  'result-page.waiting.detail':
    'If you have just paid, this page updates in a moment. If not, the link in our email takes you back.',
  'result-page.closed.title': 'This payment page has closed',
  'result-page.closed.detail': 'Your account shows how things stand.',
  'result-page.card.title': 'Your card',
  'result-page.card.detail':
    'If you entered a new card, we confirm it by email, and the next payments come from it. An overdue invoice still needs paying.',
  'result-page.get-link': 'Get a link to your account',

  'subscription-page.title': 'Subscription',
  'subscription-page.status.none': 'You have no subscription or open offer.',
  'subscription-page.status.offered': '{{dealer}} offers you a subscription.',
  'subscription-page.status.active': 'Active. The next payment is {{amount}}, on {{day}}.',
  'subscription-page.status.ending': 'Cancelled. It runs until {{day}}.',
  'subscription-page.status.past-due': 'The last payment failed.',
  'subscription-page.paused':
    "New subscriptions can't be taken at the moment. Please contact {{dealer}}.",
  'subscription-page.code': 'Promotion code (optional)',
  'subscription-page.answer.subscribe': 'Continue',
  'subscription-page.waiting': 'One moment. This page updates by itself.',
  'subscription-page.provider-down':
    "The payment provider isn't answering, so we can't take your payment right now. Please try again in a few minutes.",
  'subscription-page.answer.retry': 'Try again',
  'subscription-page.next-terms':
    'From the next payment: {{plan}} plan, cameras: {{cameras}} × {{price}} = {{total}} a month, before any discount.',
  'subscription-page.discount.once': '{{code}} applies to the first payment.',
  'subscription-page.discount.repeating': '{{code}} applies through month {{months}}.',
  'subscription-page.discount.forever': '{{code}} applies to every payment.',
  'subscription-page.first-payment': 'You pay {{amount}} today.',
  'subscription-page.pay': 'Go to the payment page',
  'subscription-page.answer.restart': 'Change the promotion code',
  'subscription-page.pay-invoice': 'Pay the invoice',
  'subscription-page.answer.change-card': 'Change the card',
  'subscription-page.enter-card': 'Enter the new card',
  'subscription-page.answer.resume': 'Keep my subscription',
  'subscription-page.ask-to-resume':
    '{{dealer}} has cancelled it. To keep it, contact them before it ends.',
  'subscription-page.proposal': '{{dealer}} proposes another plan',
  'subscription-page.proposal-effect':
    'If you agree, your next payment is {{amount}} instead of {{current}}. Nothing is charged today.',
  'subscription-page.proposal-changed':
    '{{dealer}} has changed or withdrawn the proposal since you opened this page, so your answer was not taken.',
  'subscription-page.answer.accept-plan': 'Agree to the change',
  'subscription-page.answer.decline-plan': 'Keep my plan',
  'subscription-page.cancel-question': 'Want to cancel?',
  'subscription-page.cancel-effect':
    "Your subscription runs to the end of the current period and won't renew.",
  'subscription-page.answer.cancel': 'Cancel my subscription',

  'subscriptions.customer-not-active': "This customer hasn't activated their account yet.",
  'subscriptions.already-subscribed':
    'This customer already has a subscription or an open offer. Change or resume it from its row in the list.',
  'subscriptions.not-running':
    "This subscription hasn't started or is ending, so it has no next cycle.",
  'subscriptions.same-plan': 'The subscription is on this plan already, at this price.',
  'subscriptions.not-resumable':
    "This subscription has ended or never started, so it can't be resumed. Send a new offer.",
  'subscriptions.cancelled-by-customer':
    'The customer cancelled this subscription, so only they can resume it. You can mail them an invitation.',
  'subscriptions.nothing-to-remind': 'This subscription is not waiting for the customer.',
  'subscriptions.terms':
    '{{plan}} plan, cameras: {{cameras}} × {{price}} = {{total}} a month, before any discount.',
};
