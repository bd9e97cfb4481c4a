export default {
  'activation.title': 'Activate your partner account',
  'activation.intro':
    'This makes {{business}} a Kestrel partner, with {{email}} as its admin, and uses up the master license key.',
  'activation.activate': 'Activate',
  'activation.expired': 'This link has expired',
  'activation.resend': 'Send me a new link',
  'activation.resent': 'A new link is on its way',
  'activation.not-resent': 'No new link was sent',
  'activation.not-resent-detail':
    'We send at most {{max}} links an hour. Use the newest one that you have, or try again later.',
  'activation.spent': "This link can't be used",
  'activation.spent-detail':
    'It has been used or replaced, or its master license key is no longer valid. If you have activated, your TPP number is in our welcome email.',
  'activation.done': 'Your account is active',
  'activation.your-tpp': 'Your TPP number, which we have also emailed you:',
  'activation.sign-in': 'Sign in',

  'api-keys.already-expired': 'Choose a time in the future',
  'api-keys.column.name': 'Name',
  'api-keys.column.access': 'Access',
  'api-keys.column.state': 'State',
  'api-keys.column.customers': 'Limited to customers',
  'api-keys.column.creator': 'Created by',
  'api-keys.column.expires': 'Expires ({{timeZone}})',
  'api-keys.column.last-used': 'Last used ({{timeZone}})',
  'change-password.wrong-password': 'This is not your current password',
  'change-password.mail.subject': 'Your password was changed',
  'change-password.mail.text':
    'The password of {{username}} at {{tpp}} has just been changed. If that was not you, reset it now and tell your admin.',
  'change-password.mail.button': 'Reset my password',

  'column.customers': 'Customers',
  'column.email': 'Email',
  'column.first-name': 'First name',
  'column.last-name': 'Last name',
  'column.last-sign-in': 'Last sign-in ({{timeZone}})',
  'column.role': 'Role',
  'column.second-factor': 'Second factor',
  'column.on': 'On',
  'column.off': 'Off',
  'column.status': 'Status',
  'column.username': 'Username',

  'second-step.required': 'This account also needs a code or a passkey.',
  'second-step.missing': 'This organization requires a second factor. Set one up to sign in.',
  'second-step.expired': 'This sign-in has expired. Please start again.',
  'new-browser.unknown': 'an unknown program',
  'new-browser.mail.subject': 'A new browser signed in to your account',
  'new-browser.mail.text':
    '{{username}} at {{tpp}} has just signed in from the address {{address}}, using {{browser}}. If that was not you, change your password now and tell your admin.',
  'new-browser.mail.button': 'See my sessions',

  'factors.wrong-code':
    'This code is wrong, or has been used. Wait for the next one, and check the time on your phone.',
  'factors.passkey-refused':
    "This passkey wasn't accepted. It may have been removed, or belong to another account. To sign in alone, it needs a PIN, face or fingerprint.",
  'factors.already-added':
    'This is already set up. To move to another authenticator app, remove the old one first.',
  'factors.too-many': 'An account can have at most {{max}} second factors.',
  'factors.last-factor':
    'Your organization requires a second factor. Add another before you remove this one.',
  'factors.add-one-first': 'Add a second factor to your own account first.',
  'factors.not-oneself': 'Change your own second factors on your Sign-in and sessions page.',
  'factors.mail.subject': 'Your two-step sign-in was changed',
  'factors.mail.text':
    'The second factors or recovery codes of {{username}} have just been changed. If you did not do that or ask for it, change your password now and tell your admin.',
  'factors.mail.button': 'Review my sign-in',

  'company.not-https': 'Enter the issuer as a whole address that starts with https://',
  'company.private-address':
    "This address leads to a private network, which the portal doesn't call.",
  'company.provider-failed':
    "The company's sign-in provider didn't answer as it should: {{reason}}",
  'company.not-set-up': 'No organization with this TPP number has company sign-in.',
  'company.not-linked':
    '{{email}} is not linked to a portal account yet. To link it, sign in once with the password of the portal account that has this email.',
  'company.required': 'Your organization requires company sign-in. Choose Company sign-in below.',
  'company.required-of-admin':
    'Your organization requires company sign-in. If its provider is down, an admin can sign in with their password and a recovery code.',
  'company.not-tested': 'Test the provider before you require it.',
  'company.no-way-back':
    'Add a second factor to your own account first. Its recovery codes are your way in if the provider is down.',
  'company.other-account':
    'The provider signed in {{email}}. Test with your own company account, {{own}}, which must not be linked to another user.',

  'enquiry.field.name': 'Your name',
  'enquiry.field.organization': 'Business name',
  'enquiry.field.email': 'Email',
  'enquiry.title': 'Join the partner program',
  'enquiry.intro':
    'Tell us who you are. A sales representative will get in touch and, once you are approved, send you a master license key.',
  'enquiry.send': 'Send',
  'enquiry.sent': 'Thank you. We will be in touch',
  'enquiry.back': 'Back to the partner program',

  'files.spent-grant': 'The permission to upload has expired or been used. Please try again.',
  'files.damaged': "This image is damaged and can't be read. Save it again, or choose another.",
  'files.too-many-pixels':
    'This image is {{width}} × {{height}} pixels. A logo can have at most {{max}} megapixels, so scale it down.',
  'files.storage-down': "File storage isn't answering. Please try again later.",

  'forgot-password.title': 'Forgot your password?',
  'forgot-password.intro':
    "Enter your account's email, and we'll send you a link to choose a new one.",
  'forgot-password.email': 'Email',
  'forgot-password.send': 'Send the link',
  'forgot-password.back': 'Back to sign-in',
  'forgot-password.sent': 'Check your email',
  'forgot-password.sent-detail':
    'If an account has that address, a link is on its way, unless {{max}} have already gone there in the past hour. The email also has your TPP number and username.',
  'forgot-password.mail.subject': 'Reset your password',
  'forgot-password.mail.text':
    'Someone asked to reset the password of {{username}} at {{tpp}}. The link works once, for an hour. If it was not you, ignore this email.',
  'forgot-password.mail.button': 'Choose a new password',

  'invitation.not-invited': 'This user has no pending invitation.',
  'invitation.spent': 'This invitation has expired or been used.',
  'invitation.mail.subject': 'Join {{dealer}} on Kestrel Partners',
  'invitation.mail.greeting': 'Hello {{name}},',
  'invitation.mail.role.dealer_admin':
    'You are invited to manage {{dealer}} in the Kestrel partner portal.',
  'invitation.mail.role.dealer_technician':
    '{{dealer}} has added you as a technician in the Kestrel partner portal.',
  'invitation.mail.role.dealer_dispatcher':
    '{{dealer}} has added you as a dispatcher in the Kestrel partner portal.',
  'invitation.mail.role.dealer_billing':
    '{{dealer}} has given you its licenses, orders and revenue to manage in the Kestrel partner portal.',
  'invitation.mail.role.dealer_read_only':
    '{{dealer}} has given you read-only access in the Kestrel partner portal.',
  'invitation.mail.details':
    'You will sign in with the TPP number {{tpp}} and this email address. The link works once, for {{hours}} hours.',
  'invitation.mail.button': 'Set your password',

  'legal.title.terms': 'Terms of Service',
  'legal.title.eula': 'End User License Agreement',
  'legal.title.privacy': 'Privacy Policy',
  'legal.unpublished':
    "This portal's operator hasn't published this document here. Before you agree, ask for a copy:",

  'profile.tpp-taken': 'Another dealer has this TPP number.',

  'reset-password.title': 'Choose a new password',
  'reset-password.account': 'For {{username}} at {{tpp}}.',
  'reset-password.field.password': 'New password',
  'reset-password.field.confirm': 'Confirm new password',
  'reset-password.save': 'Save the password',
  'reset-password.spent': 'This link has expired or been used',
  'reset-password.ask-again': 'Ask for a new link',
  'reset-password.done': 'Your password is changed',
  'reset-password.signed-out': 'You have been signed out everywhere.',
  'reset-password.sign-in': 'Sign in',

  'signup.activation-mail.subject': 'Activate your Kestrel partner account',
  'signup.activation-mail.greeting': 'Hello {{name}},',
  'signup.activation-mail.text':
    'One step is left to make {{business}} a Kestrel partner. The link works once, for {{hours}} hours. If you did not apply, ignore this email.',
  'signup.activation-mail.button': 'Activate the account',
  'signup.welcome-mail.subject': 'Your TPP number is {{tpp}}',
  'signup.welcome-mail.text':
    '{{business}} is now a Kestrel partner. Keep this email: you and your technicians need the TPP number to sign in.',
  'signup.welcome-mail.button': 'Sign in',
  'signup.key-in-use': 'This key has already made a dealer.',

  'sso.not-set-up':
    "Single sign-on isn't set up: the gateway needs SAML_PRIVATE_KEY and SAML_CERTIFICATE.",
  'sso.unreadable-request':
    "The site's sign-in request can't be read. Go back to the site and start again.",
  'sso.entity-taken': 'Another site has this entity id.',
  'sso.unknown-site': "This site isn't registered for signing in with Kestrel.",
  'sso.unknown-address': "The site asked for an answer at an address that it hasn't registered.",

  'team.email-taken': 'Someone on the team already has this email.',
  'team.unknown-customer': "One of these customers doesn't exist.",
  'team.last-customer':
    '{{name}} would have no customer left, and a technician needs at least one.',
  'team.has-all-customers': '{{name}} looks after all customers. Turn that off under Users first.',
  'team.last-admin': 'This is the last admin, and an organization needs one.',
  'team.held-by-operator':
    'Kestrel has locked or deactivated this account. Ask your sales representative.',
};
