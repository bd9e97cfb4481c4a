export default {
  'access.restricted':
    "Restricted Access: without this customer's consent you can't monitor health, install updates or change settings.",
  'access.full-access-needed':
    "This needs full admin access. Request it on the customer's Access tab.",
  'access.access-expired':
    "Your full admin access to this customer has expired. Request it again on the customer's Access tab.",
  'access.already-permanent': 'You already have permanent full admin access.',
  'access.already-consents': 'This customer already consents to monitoring.',
  'access.not-active':
    'The customer has to activate their account first. Until then, installer access applies.',

  'accounts.email-fixed':
    "The customer's email can't be changed after the invitation has been sent.",
  'accounts.number-in-use': 'Another of your customers has this account number.',
  'accounts.not-discardable':
    'Only an installation in progress that has no devices can be discarded.',

  'activation.title': 'Activate {{customer}}',
  'activation.intro':
    "{{dealer}} has installed your system. When you activate it, their installer's access ends, and you decide what they can still do.",
  'activation.consent': 'Allow {{dealer}} to monitor the health of my system',
  'activation.change-later': 'You can change this at any time.',
  'activation.already-active': 'This account is already active',
  'activation.get-link': 'Get a link to your account',
  'activation.activate': 'Activate account',

  'attention.ending-access_one': 'customer has yet to activate, and your access ends soon',
  'attention.ending-access': 'customers have yet to activate, and your access ends soon',
  'attention.stalled-invitations_one': 'invitation expired unanswered',
  'attention.stalled-invitations': 'invitations expired unanswered',
  'attention.unfinished-installations_one': 'installation is unfinished',
  'attention.unfinished-installations': 'installations are unfinished',

  'column.email': 'Email',
  'column.job-title': 'Job title',
  'column.manages': 'Manages',
  'column.name': 'Name',
  'column.phone': 'Phone',

  'contacts.already-contact': 'This customer already has a contact with that email.',

  'fresh-link.title': 'Get a link to your account',
  'fresh-link.spent': 'This link no longer works',
  'fresh-link.spent-detail': 'It has expired, has been used, or was withdrawn.',
  'fresh-link.intro': "Enter the email of your Kestrel account, and we'll send you a fresh link.",
  'fresh-link.email': 'Email',
  'fresh-link.send': 'Send a fresh link',
  'fresh-link.sent': 'Check your email',
  'fresh-link.sent-detail':
    'If {{email}} belongs to a customer account, a fresh link is on its way, unless {{max}} have already gone there in the past hour. In that case, use the newest of them.',

  'full-access.duration.1-hour': '1 hour',
  'full-access.duration.8-hours': '8 hours',
  'full-access.duration.24-hours': '24 hours',
  'full-access.duration.7-days': '7 days',
  'full-access.title': 'Full admin access',
  'full-access.request-title': '{{dealer}} asks for full admin access',
  'full-access.status.none': "{{dealer}} doesn't have it.",
  'full-access.status.requested': 'They have asked for it and are waiting.',
  'full-access.status.timed': '{{dealer}} has it until {{time}}.',
  'full-access.status.permanent': '{{dealer}} has it until you end it.',
  'full-access.duration.label': 'For how long, from now',
  'full-access.duration.longer': 'How much longer',
  'full-access.duration.permanent': 'Permanently, until I end it',
  'full-access.answer.grant': 'Grant access',
  'full-access.answer.extend': 'Extend access',
  'full-access.answer.decline': 'Decline',
  'full-access.answer.end': 'End access now',
  'full-access.outcome.granted': 'Full admin access granted',
  'full-access.outcome.declined': 'Request declined',
  'full-access.outcome.ended': 'Full admin access ended',
  'full-access.outcome.answered': 'This request has been answered',
  'full-access.continues.title': '{{dealer}} still has full admin access',
  'full-access.continues.detail':
    "No request is waiting now. Declining doesn't end access that you have already granted.",
  'full-access.continues.keep': 'Keep it, and go back to your account',
  'full-access.change-later': 'Change this at any time',
  'full-access.bad-duration':
    'Choose a time that ends within {{days}} days from now, or permanent access.',

  'installation.site-needed': 'Add at least one site before you complete the installation.',
  'installation.not-invited':
    'No invitation has been sent yet. Complete the installation to send one.',
  'installation.already-active': 'This customer has already activated their account.',

  'mail.greeting': 'Hello {{contact}},',
  'mail.validity':
    'The link works for {{hours}} hours. You can always ask for a fresh one at {{home}}',
  'mail.invitation.subject': 'Activate your Kestrel account',
  'mail.invitation.text':
    '{{dealer}} has finished installing the video security system of {{customer}}. Activate your account to take it over.',
  'mail.invitation.button': 'Activate account',
  'mail.reminder.subject': 'Reminder: activate your Kestrel account',
  'mail.reminder.text':
    'The account of {{customer}} has yet to be activated. Once it is, you can let {{dealer}} keep watch over the health of your system.',
  'mail.access-ending.subject_one':
    'Installer access to {{count}} customer ends within {{days}} days',
  'mail.access-ending.subject': 'Installer access to {{count}} customers ends within {{days}} days',
  'mail.access-ending.text':
    "When it ends, you get no alerts for a customer who hasn't activated their account, and can't change their devices. Send the invitations or reminders now.",
  'mail.access-ending.button': 'Show these customers',
  'mail.access-request.subject': '{{dealer}} asks for full admin access',
  'mail.access-request.text': 'You choose for how long, and you can end it at any time.',
  'mail.access-request.button': 'Review the request',
  'mail.consent-request.subject': "{{dealer}} asks to monitor your system's health",
  'mail.consent-request.button': 'Review the request',
  'mail.home-link.subject': 'Your link to the account of {{customer}}',
  'mail.home-link.text':
    "Here is the link that you asked for. If you didn't ask for it, you can ignore this email.",
  'mail.home-link.button': 'Open your account',

  'monitoring.title': 'Health monitoring',
  'monitoring.status.on': 'On. {{dealer}} monitors your devices and installs updates.',
  'monitoring.status.off': "Off. {{dealer}} can't monitor your devices or install updates.",
  'monitoring.status.off-but-full-access':
    'Off, but {{dealer}} can monitor your devices for as long as they have full admin access.',
  'monitoring.allow': 'Allow monitoring',
  'monitoring.stop': 'Stop monitoring',

  'sites.name-taken': 'This customer already has a site with that name.',

  'terms.monitoring':
    "With health monitoring, {{dealer}} sees whether your devices are online and can install updates. They can't see your video or change your settings.",
  'terms.full-access':
    "With full admin access, {{dealer}} can view, search, archive and edit settings. They can't download or share your video, or change your password.",
};
