export default {
  'column.cameras': 'Cameras',
  'column.company': 'Company',
  'column.contact': 'Contact',
  'column.email': 'Email',
  'column.expected-close': 'Expected close',
  'column.kind': 'Kind',
  'column.note': 'Note',
  'column.registered-by': 'Registered by',
  'column.status': 'Status',
  'column.summary': 'Summary',
  'column.title': 'Title',
  'column.updated': 'Updated ({{timeZone}})',

  'deals.own-duplicate': 'Your organization already has an open deal with this company or contact.',
  'deals.other-duplicate':
    'Another partner has registered this company or contact, so yours may be rejected.',
  'deals.in-the-past': 'Choose today or a later day.',
  'deals.settled': 'This deal has been decided or closed already.',
  'deals.in-review': 'This deal is still in review. It can be closed as won once it is approved.',
  'deals.reason-needed': 'A rejection needs a reason.',
  'deals.reviewed-mail.text': 'We have reviewed your deal registration.',
  'deals.reviewed-mail.button': 'View your deals',

  'guide.title': 'User guide',
  'guide.contents': 'Contents',
  'guide.open-portal': 'Open the portal',
  'guide.next': 'Next: {{title}}',
};
