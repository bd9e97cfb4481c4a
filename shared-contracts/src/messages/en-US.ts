import type { MessageKey, Messages } from '../i18n';

export default {
  'common.success': 'Operation succeeded',
  'common.failure': 'Operation failed',
  'common.error': 'Oops, Something went wrong.',
  'common.timeout': 'Timeout, please try again!',
  'common.unexpected': 'Sorry there was an unexpected error',
  'common.no-permission': "You don't have permission to view this page",
  'common.not-found': 'Page Not Found.',
  'common.confirm': 'Confirm',
  'common.cancel': 'Cancel',

  'version.title': 'Version updated',
  'version.prompt': 'New version available. Do you want to upgrade by reloading the page?',

  'login.tpp-helper': 'Please enter your TPP number',
  'login.username-helper': 'Please enter your username or email',
  'login.password-helper': 'Please enter your password',
  'login.tpp-invalid': 'Please enter a valid TPP number',
  'login.tpp-unknown': "We can't find the TPP number you entered",
  'login.locked': 'Your account is locked.',
  'login.inactivated': 'Your account is not active.',
  'login.error': 'Username, password or TPP Number is incorrect.',

  'password.length': 'Password should have at least 10 characters',
  'password.lower-case': 'Password should have at least 1 lower-case letter',
  'password.upper-case': 'Password should have at least 1 upper-case letter',
  'password.number': 'Password should have at least 1 number',
  'password.special': 'Password should have at least 1 of ! @ # $ % ^ & * , .',
  'password.outer-space': "Password can't begin or end with a space",
  'password.new-mismatch': 'New passwords did not match',
  'user.validate.password-dismatch': 'The passwords do not match',

  'register.terms-required': 'You must agree to the terms.',
  'register.resend-failed': 'Something went wrong. Please try again later',
  'register.master-key.have': 'I have a master license key',
  'register.master-key.have-not': 'I do not have one',
  'register.master-key.validate.valid': 'Your master license key is valid!',
  'register.master-key.validate.invalid':
    'The master license key you entered is invalid. Please re-enter.',
  'register.master-key.validate.failed': 'invalid master license key',

  'validation.required': 'This field is required',
  'validation.too-long': 'Use at most {{max}} characters',
  'validation.camera-address':
    'Enter an IP address, an ONVIF address (http://…) or an RTSP address (rtsp://…)',
  'validation.email': 'Please input valid email address',
  'validation.phone': 'Please input a valid phone number',
  'validation.time-zone': 'Please choose a time zone from the list',
  'validation.range': "The end can't be before the start",
  'validation.year': 'Choose a day between 1970 and 2999',

  'logo.too-large': 'Image is too large, must be no larger than 2.5MB.',
  'logo.wrong-type': 'The logo must be a JPG or PNG image.',
  'technician.customer-required': 'A technician needs at least one customer',

  'customer.email-in-use':
    'This email is already associated with an existing Kestrel customer account.',
  'customer.installation-complete': 'Installation Complete',
  'customer.invite-pending': 'Invite Pending',
  'customer.request-pending': 'Request Pending',
  'customer.restricted-access': 'Restricted Access',
  'site.not-empty': "A site can't be deleted while bridges, cameras or people remain.",
  'device.upgrade-contact-support': 'Please contact customer service for upgrade',
  'device.upgrade-failed': 'Your upgrades could not be completed',
  'device.format-failed': 'The SD card was unable to be formatted',

  'license.key-invalid':
    'This key is not valid. Please re-enter your license number and confirm again.',
  'license.amount-too-large': 'Payment amount exceeds the maximum. Please adjust the quantity.',
  'license.add-failed': 'Add license failed',
  'license.third-party': "Third-party cameras can't take Core AI 5- or 10-year licenses.",
  'license.request-completed': 'This purchase request has already been completed.',
  'license.request-invalid': 'This purchase request is no longer valid.',
  'promotion.remove-failed': 'Failed to delete / archive promotion code, please try again later',
} satisfies Messages<MessageKey>;
