export default {
  'amount.gross': 'Shared revenue',
  'amount.discount': 'Discount',
  'amount.refunded': 'Refunds',
  'amount.charged': 'Amount charged',
  'amount.platform': 'Platform fee',
  'amount.dealer_net': 'Your earnings',

  'attention.undersubscribed_one': 'customer has more cameras than they subscribe for',
  'attention.undersubscribed': 'customers have more cameras than they subscribe for',
  'flag.undersubscribed': 'More cameras than subscribed',

  'column.cameras-in-service': 'Cameras in service today',
  'column.flag': 'Flag',
  'column.license-cost': 'License cost (USD)',
  'column.licenses': 'Licenses',
  'column.margin': 'Margin (USD)',
  'column.subscribed-cameras': 'Cameras subscribed today',
  'column.transfer-id': 'Transfer reference',
  'column.unpriced-licenses': 'Licenses from keys, without a price',

  'statement.title': 'Statement for {{month}}',
  'statement.final': 'Final',
  'statement.open': 'Provisional: the month is still running',
  'statement.test': 'Test payments',
  'statement.method':
    'Amounts are in US dollars. Shared revenue is the amount before discounts. A payment or a refund belongs to the month in which it was posted, in the time zone {{zone}}.',
  'statement.transactions_one': '{{count}} transaction',
  'statement.transactions': '{{count}} transactions',
  'statement.date': 'Date',
  'statement.references': 'Transaction and transfer',
  'statement.transfer-pending': 'Transfer pending',
  'statement.not-begun': "This month hasn't begun, so it has no statement yet.",
};
