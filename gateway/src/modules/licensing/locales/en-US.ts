export default {
  'align.nothing-to-align': 'This customer has no running licenses that end on different days.',
  'align.too-soon':
    'These licenses would all end on {{day}}, which leaves a waiting renewal no day. Renew those that are due first.',

  'answer-mail.accepted.subject': '{{customer}} accepted quote {{number}}',
  'answer-mail.accepted.text':
    '{{name}} accepted it, for {{total}}. Each of its lines is now a license request.',
  'answer-mail.declined.subject': '{{customer}} declined quote {{number}}',
  'answer-mail.declined.text': '{{name}} declined it. It was for {{total}}.',
  'answer-mail.button': 'Open the quote',

  'assign.cameras-gone':
    'Add license failed. The request is for {{quantity}}, and the cameras that can take this license now number {{cameras}}.',
  'assign.not-enough':
    'Add license failed. This needs {{needed}} of {{sku}}, and the pool has {{available}}.',
  'assign.ineligible':
    "Add license failed. Third-party cameras can't take Core AI 5- or 10-year licenses. Affected: {{cameras}}.",
  'assign.nothing-to-assign': 'Add license failed. None of these cameras needs this license.',
  'assign.stale-preview':
    'Add license failed. The cameras or their licenses differ from the preview. Please check it again.',
  'assign.no-target': 'Choose a customer, a site or some cameras.',

  'attention.licenses-in-grace_one': "camera's license has expired",
  'attention.licenses-in-grace': "cameras' licenses have expired",
  'attention.licenses-expiring_one': "camera's license expires within 30 days",
  'attention.licenses-expiring': "cameras' licenses expire within 30 days",
  'attention.license-requests_one': 'license request is waiting',
  'attention.license-requests': 'license requests are waiting',
  'attention.cameras-unlicensed_one': 'camera has no license',
  'attention.cameras-unlicensed': 'cameras have no license',

  'column.acquired': 'Acquired',
  'column.acquired-at': 'Acquired ({{timeZone}})',
  'column.assigned': 'Assigned',
  'column.available': 'Available',
  'column.camera': 'Camera',
  'column.cost': 'Cost (USD)',
  'column.customer': 'Customer',
  'column.expired': 'Expired',
  'column.first-end': 'First end date',
  'column.key-ending': 'Key ending',
  'column.last-day': 'Last day',
  'column.license': 'License',
  'column.licenses': 'Licenses',
  'column.list-price': 'List price (USD)',
  'column.margin': 'Margin (USD)',
  'column.msrp': 'MSRP (USD)',
  'column.note': 'Note',
  'column.on-order': 'Awaiting payment',
  'column.order-number': 'Order number',
  'column.overdue': 'Overdue',
  'column.partner-price': 'Partner price (USD)',
  'column.placed': 'Placed ({{timeZone}})',
  'column.placed-by': 'Placed by',
  'column.quantity': 'Quantity',
  'column.quote': 'Quote',
  'column.reason': 'Reason',
  'column.redeemed': 'Redeemed ({{timeZone}})',
  'column.redeemed-by': 'Redeemed by',
  'column.reference-number': 'Reference number',
  'column.refunded': 'Refunded (USD)',
  'column.requested': 'Requested ({{timeZone}})',
  'column.requested-by': 'Requested by',
  'column.serial': 'Serial',
  'column.site': 'Site',
  'column.sku': 'SKU',
  'column.starts': 'Starts',
  'column.status': 'Status',
  'column.term-years': 'Term (years)',
  'column.total': 'Total (USD)',
  'column.trial-ends': 'Trial ends',
  'column.unused-stock': 'Unused stock',
  'column.valid-through': 'Valid through',
  'column.void': 'Void',
  'exported.void': 'Void',
  'exported.grace': 'In grace',

  'licenses.unfit-for-third-party':
    "This camera has a Core AI 5- or 10-year license, which a third-party camera can't take. Move the license first.",

  'move.expired': "An expired license can't be moved.",
  'move.occupied': 'That camera already has a license of this type.',

  'orders.idempotency-key-missing':
    'An order needs an Idempotency-Key header of 1 to 255 ASCII characters.',
  'orders.idempotency-key-reused':
    'This Idempotency-Key belongs to order {{number}}, which has other contents.',
  'orders.provider-down':
    "The payment provider didn't answer. Order {{number}} is saved and nothing was charged; try paying it again in a moment.",
  'orders.too-many': 'The cart can hold at most {{max}} of {{sku}}.',
  'orders.checkout-title': 'Order {{number}}',
  'orders.not-refundable':
    'Only available licenses can be refunded, and this order has {{available}} of those.',
  'orders.refund-not-sent':
    "The licenses are void, but the money hasn't gone out: {{reason}}. It is tried again by itself, and is listed as a mismatch until it has.",
  'mismatch.unknown-order':
    '{{amount}} was paid for "{{title}}", and no order has that payment. Refund it at Stripe, or issue the dealer a license key.',
  'mismatch.refund-failed':
    'A refund failed, and the dealer is owed {{amount}} for void licenses. Repeat refund-order with its reference, or pay them some other way.',
  'mismatch.refund-surplus':
    '{{amount}} more has gone back than the void licenses cost. Void more with refund-order, which counts this toward them, or dismiss this if it was meant.',
  'orders.refund-needs-sku': 'This order has several products, so a quantity needs its SKU.',
  'orders.not-pending': 'Only a pending order can be cancelled.',
  'orders.confirmation-mail.subject': 'Order {{number}} is complete',
  'orders.confirmation-mail.text': 'We received {{total}}, and these licenses are in your pool.',
  'orders.confirmation-mail.renewed':
    'We received {{total}} for the licenses below. Renewals completed: {{renewed}} of {{ordered}}. Any license that was no longer needed is in your pool.',
  'orders.confirmation-mail.button': 'View the receipt',

  'products.unknown': 'There is no product {{sku}}.',
  'products.off-sale': '{{sku}} is no longer on sale.',
  'products.sku-taken': 'A product with this SKU exists already.',
  'products.above-msrp': "The partner price can't be above the MSRP.",

  'quote.title': 'Quote {{number}}',
  'quote.renews': 'Renews licenses that end {{days}}',
  'quote.unit-price': 'Unit price',
  'quote.amount': 'Amount',
  'quote.total': 'Total',
  'quote.terms':
    'Prices are in US dollars, for one camera and the whole term. A renewal starts on the day after the current license ends.',
  'quote.is-sent': 'This quote is valid through {{day}}.',
  'quote.is-accepted': '{{name}} has accepted this quote.',
  'quote.is-declined': '{{name}} has declined this quote.',
  'quote.is-expired':
    'This quote was valid through {{day}}, and has expired. Please ask for a new one.',
  'quote.is-withdrawn': "This quote was withdrawn, and can't be accepted.",

  'quote-mail.subject': 'Quote {{number}} from {{dealer}}',
  'quote-mail.text':
    '{{dealer}} has prepared a quote for the camera licenses of {{customer}}. It comes to {{total}}, and is valid through {{day}}. The PDF is attached.',
  'quote-mail.button': 'Review and answer',

  'quote-page.total': 'Total: {{total}}',
  'quote-page.pdf': 'Download the PDF',
  'quote-page.name': 'Your name',
  'quote-page.comment': 'Purchase order number or comment (optional)',
  'quote-page.effect':
    'Accepting asks {{dealer}} for these licenses at these prices. Nothing is charged here.',
  'quote-page.accept': 'Accept the quote',
  'quote-page.decline': 'Decline',
  'quote-page.no-answer': 'Choose whether to accept or decline.',
  'quote-page.bad-name': 'Enter your name, in at most {{max}} characters.',
  'quote-page.long-comment': 'The comment can have at most {{max}} characters.',
  'quote-page.unavailable':
    "This quote can't be answered here at the moment. Please contact {{dealer}}.",

  'quotes.not-open': "Quote {{number}} is {{state}}, so this can't be done any more.",
  'quotes.other-customer': 'A revision must be for the same customer.',
  'quotes.repeated-line': 'The quote has this line already.',
  'quotes.too-few-due': 'Licenses of this kind that end in the period: {{due}}.',
  'quotes.too-much': 'A quote can come to at most {{max}}.',

  'reminder-mail.subject': 'Licenses that expire soon: {{total}}',
  'reminder-mail.intro':
    'Renewing early costs no days: a renewal starts the day after the end date.',
  'reminder-mail.trial': 'Free trial',
  'reminder-mail.more': 'The portal lists the rest.',
  'reminder-mail.button': 'Review and renew',

  'renewals.nothing-to-renew': 'Nothing here is left to renew.',
  'renewals.stale-preview':
    'The licenses or their prices have changed since the preview, so nothing was done. Please check it again.',

  'request-page.title': 'Request licenses',
  'request-page.status':
    'Cameras without a valid license: {{lacking}}. Cameras whose license ends within 60 days: {{expiring}}.',
  'request-page.intro': 'Your request goes to {{dealer}}. Nothing is charged here.',
  'request-page.license': 'License',
  'request-page.site': 'Site',
  'request-page.all-sites': 'All sites',
  'request-page.quantity': 'Number of cameras',
  'request-page.bad-quantity': 'Enter the cameras as a whole number from 1 to {{max}}.',
  'request-page.note': 'Note (optional)',
  'request-page.send': 'Send request',
  'request-page.sent': "Your request was sent. We'll email you the answer.",
  'request-page.earlier-requests': 'Your requests',

  'requests.closed-mail.completed': 'Your license request is complete',
  'requests.closed-mail.invalid': 'Your license request was declined',
  'requests.too-few-cameras':
    'Cameras here that can take this license: {{cameras}}. Ask for no more than that.',
  'requests.already-asked': 'A request for the same licenses is still open.',
  'requests.raised-mail.subject': 'License request for {{customer}}',
  'requests.raised-mail.text': '{{requester}} asks for {{quantity}} × {{license}}.',
  'requests.raised-mail.button': 'Review the request',

  'trials.never-reported':
    'A trial is for a camera that has reported in. Not yet seen: {{cameras}}.',
  'trials.already-licensed':
    'A trial is for a camera without a license. Licensed, or with a renewal overdue: {{cameras}}.',
  'trials.already-used': 'Each camera gets one trial. Used already: {{cameras}}.',

  'undo.aligned':
    "This license's end date was aligned with others, so it can't be undone. You can still move it.",
  'undo.too-late': 'An assignment can be undone for {{days}} days only.',
  'undo.undone-before':
    'This license has been returned to the pool once already. You can still move it.',
  'undo.beneath-renewal': 'A renewal follows this license. Undo that first.',
};
