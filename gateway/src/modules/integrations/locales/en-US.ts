export default {
  'address.invalid': 'Enter the whole address, beginning with https://',
  'address.has-login': "The address can't contain a username or password.",
  'address.private':
    "This address is on a private network, which the portal doesn't call. Use a public address.",

  'channels.name-taken': 'Another channel has this name.',
  'channels.too-many': 'You can have at most {{max}} channels. Delete one first.',
  'channels.not-slack-webhook':
    "This isn't an incoming webhook. Its address begins with https://hooks.slack.com/services/",
  'channels.not-workflow':
    "This isn't a workflow's address, and Teams connectors are retired. In the channel's Workflows, add one that receives webhooks, and copy its address.",
  'channels.not-integration-key':
    'An Events API v2 integration key has 32 letters and digits. Copy it from the Integrations tab of the service in PagerDuty.',

  'column.name': 'Name',
  'column.kind': 'Type',
  'column.address': 'Address',
  'column.state': 'Status',
  'column.last-attempt': 'Last attempt',
  'column.description': 'Description',
  'column.events': 'Events',
  'column.time': 'Time',
  'column.event': 'Event',
  'column.event-id': 'Event ID',
  'column.attempts': 'Attempts',
  'column.failure': 'Failure',
  'column.answer': 'Answer',

  'push.invalid-keys': "These aren't the keys of a push subscription.",
  'push.too-many':
    'You can get notifications in at most {{max}} browsers. Switch them off everywhere, and then on here.',

  'sms.no-service': "This portal can't send text messages. Ask its operator to set them up.",
  'sms.invalid-number':
    'Enter a mobile number. Outside the US and Canada, begin with + and the country code.',
  'sms.too-many-codes': "You've asked for many codes. Please try again in an hour.",
  'sms.not-sent': "The code wasn't sent. {{reason}}. {{detail}}",
  'sms.code-subject': 'Verify your number',
  'sms.code': 'Your Kestrel Partner Portal code is {{code}}. It works for {{minutes}} minutes.',
  'sms.wrong-code': "This isn't the code that was sent.",
  'sms.code-spent': 'The code has expired, or was mistyped too often. Ask for a new one.',
  'sms.cap-subject': "Today's text messages are used up",
  'sms.cap-reached':
    'Your team has been sent its {{cap}} text messages for the day. No more go out until midnight UTC. Email, push notifications and your channels still work.',

  'test.title': 'Test from the Kestrel Partner Portal',
  'test.line': '{{name}} sent this test. Nothing is wrong, and alerts will arrive the same way.',
  'test.link': 'Open the portal',

  'webhooks.too-many': 'You can have at most {{max}} endpoints. Delete one first.',
  'webhooks.is-off': 'This endpoint is off. Switch it on first.',
  'webhooks.dead.subject': 'Your webhook to {{host}} was switched off',
  'webhooks.dead.failing': 'Every attempt to reach this endpoint has failed for a day.',
  'webhooks.dead.gone': "The endpoint answered that it's gone for good.",
  'webhooks.dead.last-failure': 'Last failure: {{reason}}. {{detail}}',
  'webhooks.dead.next':
    'Its events are kept for {{days}} days. Once the receiver works again, switch the endpoint on and resend the failed events.',
  'webhooks.dead.button': 'Open the delivery log',
};
