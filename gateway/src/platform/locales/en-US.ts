export default {
  'http.too-large': 'The request is larger than the limit of {{megabytes}} MB.',
  'http.unstorable-value': "A value is out of range or can't be stored.",
  'http.collided': 'Someone changed this at the same moment. Please try again.',
  'http.unavailable':
    "The service can't reach its database just now. Please try again in a moment.",
  'http.timed-out':
    'This took too long, or other work is holding the same records. Please try again in a moment.',
  'http.too-busy':
    'Your organization has too much work under way, such as exports or imports. Please try again in a moment.',
  'http.unreadable': "The request can't be read: {{cause}}",
  'http.foreign-origin': 'This request came from another site, so it was refused.',
  'http.too-many-requests': 'Too many requests. Please try again in {{seconds}} seconds.',
  'http.unauthorized': 'Your session has ended. Please sign in again.',
  'http.closed-to-keys': "An API key can't do this. A person has to, in the portal.",
  'http.read-only-key': 'This API key can only read.',
  'http.forbidden': "Your role or your organization's plan doesn't allow this.",
  'http.inside-customer':
    'This tab is inside one customer, and this concerns your whole organization. Leave the customer first.',
  'http.proof-required': 'Confirm that it is you, or sign in again, to make this change.',
  'http.read-only': "A support session can't change anything.",
  'http.not-found': "This doesn't exist, or you have no access to it.",
  'http.unreadable-options': 'The multipart field "options" must be JSON of at most 1 MB.',
  'http.no-file': 'Send one file, as the multipart field "file".',

  'idempotency.invalid': 'An Idempotency-Key has 1 to 255 ASCII characters.',
  'idempotency.reused': 'This Idempotency-Key was already used for a different request.',
  'idempotency.in-progress': 'Your earlier attempt is still running. Please try again in a moment.',
  'idempotency.withheld':
    "This was already done. Your access has changed since, so the result can't be shown.",

  'edit.conflict': 'This was changed while you were editing, so nothing was saved.',
  'edit.changed-to':
    'Changed to “{{value}}” while you were editing. Nothing was saved. Save again to replace it.',
  'edit.emptied':
    'Cleared while you were editing. Nothing was saved. Save again to use your entry.',

  'doctor.database': 'The database',
  'doctor.database.fix':
    "The database doesn't answer: {{reason}}. Check that it runs, and that DATABASE_URL has its address, user and password.",
  'doctor.live': 'Live updates from the database',
  'doctor.live.fix':
    "The database's notifications don't arrive. Behind a pooler such as PgBouncer, set DATABASE_DIRECT_URL to the database's own address.",
  'doctor.locale': "The database's locale",
  'doctor.locale.fix':
    'Searches miss Greek and Cyrillic capitals. Restore a backup into a database that has the UTF8 encoding and a UTF-8 locale.',
  'doctor.search': 'The search indexes',
  'doctor.search.fix':
    'Searches are slow, because the server lacks or refuses the pg_trgm extension. Install it or, on Azure, add it to the server parameter azure.extensions. Then restart a gateway.',
  'doctor.mail': 'Mail',
  'doctor.mail.caught':
    'Mailpit catches all mail, so none reaches anyone. Set SMTP_URL to your mail server.',
  'doctor.mail.sign-in':
    'The mail server refused the sign-in: {{reason}}. Correct the user and password in SMTP_URL, with characters such as @ and / percent-encoded.',
  'doctor.mail.fix':
    "The mail server can't be used: {{reason}}. Check the host and port in SMTP_URL. Port 465 needs smtps://, and port 587 needs smtp://.",
  'doctor.files': 'File storage',
  'doctor.files.bucket':
    "The bucket {{bucket}} can't be used: {{reason}}. Check S3_REGION and S3_ENDPOINT, and that the credentials may put, get and delete its objects.",
  'doctor.files.folder':
    "Files can't be stored in {{folder}}: {{reason}}. Let the gateway's user write there, or set S3_BUCKET.",
  'doctor.address': 'The public address',
  'doctor.address.example':
    '{{url}} is only an example. Set PUBLIC_URL to the address that users open.',
  'doctor.address.away':
    "The gateway can't reach {{url}}: {{reason}}. Check PUBLIC_URL, its DNS record, its certificate and the firewall. In a container, localhost is the container itself.",
  'doctor.address.other':
    '{{url}} answered with HTTP {{status}}, but not from this portal. Set PUBLIC_URL to the address that users end up at, and have your proxy pass it on to this portal.',
  'doctor.address.plain':
    "Passwords travel to {{url}} unencrypted. Set PUBLIC_URL to an https address, and turn on Compose's tls profile or a proxy of your own.",
  'doctor.proxy': "Clients' addresses",
  'doctor.proxy.front':
    "The proxy at {{address}} isn't trusted, so all users share one rate limit and one sign-in lock. Add that address to FRONT_PROXY or, under npm start, to TRUST_PROXY.",
  'doctor.proxy.gateway':
    "The gateway doesn't trust the proxy at {{address}}, so all users share one rate limit and one sign-in lock. Add that address to TRUST_PROXY.",
  'doctor.proxy.silent':
    "The proxy that ends TLS doesn't name its clients, so all users share one rate limit and one sign-in lock. Have it set the X-Forwarded-For header.",
  'doctor.proxy.forgeable':
    'A client can claim any address, and so escape the rate limits. Have your outermost proxy replace the X-Forwarded-For header, and list only your proxies in FRONT_PROXY and TRUST_PROXY.',
  'doctor.websocket': 'Live updates in browsers',
  'doctor.websocket.fix':
    "Websockets don't get through, so open tabs don't update. Have your proxy pass on the Upgrade and Connection headers for /ws.",

  'outbox.title': 'Demo outbox',
  'outbox.intro': 'The demo sends no email. What it would have sent is here, newest first.',
  'outbox.empty': 'No email yet.',

  'pages.unknown': "This page doesn't exist",
  'pages.unknown-detail':
    'If you followed a link in an email, it may have been cut short. Open it again from the email.',
  'pages.unstorable-text':
    "A field contains a character that can't be stored. Go back and remove it.",

  'releases.halted-subject': 'The staged release {{remote}} {{version}} was halted',
  'releases.halted-counts':
    'It failed for {{failed}} of the {{loaded}} dealers who loaded it. The live version, {{live}}, failed for {{liveFailed}} of {{liveLoaded}}. Every dealer now gets the live version.',
  'releases.halted-next':
    'Stage a corrected version, or end the stage with "npm run rollback -- {{remote}}". Browsers reported these errors:',

  'support.heading': 'Questions? Contact {{dealer}}',

  'system.wrong-role': "This gateway doesn't have the role “{{role}}”, which this call needs.",
  'system.draining': 'This gateway is shutting down.',

  'validation.invalid-value': 'This value is not valid',
  'validation.wrong-type': 'Expected a value of type {{type}}',
  'validation.whole-number': 'Use a whole number',
  'validation.one-of': 'Choose one of: {{options}}',
  'validation.at-most': 'Must be at most {{max}}',
  'validation.at-least': 'Must be at least {{min}}',
  'validation.too-short': 'Use at least {{min}} characters',
  'validation.too-many': 'Give at most {{max}} items',
  'validation.too-few': 'Give at least {{min}} items',
  'validation.unknown-field': "This field can't be set",
  'validation.unstorable': "Contains a character that can't be stored",
  'validation.invalid-input': 'Some of the input is not valid.',
};
