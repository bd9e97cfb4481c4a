export default {
  'agents.unknown-code':
    'This pairing code is not known. Check it for a typing mistake, or get a new one with "Connect this site" in the portal.',
  'agents.used-code':
    'This pairing code has already been used. Get a new one with "Connect this site" in the portal.',
  'agents.expired-code':
    'This pairing code has expired. Get a new one with "Connect this site" in the portal.',
  'agents.too-many-guesses':
    'Too many wrong pairing codes came from this address. Wait {{minutes}} minutes, then get a new code.',
  'agents.paired-elsewhere':
    'This agent is already the bridge "{{name}}" at another site. Move or remove that bridge in the portal, or give this site a state folder of its own with --state.',
  'agents.not-an-agent': '{{name}} is not a site agent.',
  'agents.too-many-sources': 'A site agent watches at most {{max}} addresses.',
  'agents.source-in-use': 'Cameras still use this address. Remove them first.',
  'agents.no-program':
    "This gateway was installed without the site agent's file. Ask its operator.",

  'attention.sites-down_one': 'site is down',
  'attention.sites-down': 'sites are down',
  'attention.upgrades-available_one': 'bridge or NVR can be upgraded',
  'attention.upgrades-available': 'bridges and NVRs can be upgraded',

  'column.address': 'Network address',
  'column.notes': 'Device notes',
  'column.warranty_until': 'Warranty until',
  'column.bridge': 'Bridge',
  'column.cameras': 'Cameras',
  'column.customer': 'Customer',
  'column.detail': 'Detail',
  'column.event': 'Event',
  'column.fault': 'Fault',
  'column.firmware': 'Firmware',
  'column.kind': 'Kind',
  'column.last-seen': 'Last seen ({{timeZone}})',
  'column.latest-firmware': 'Latest firmware',
  'column.mac': 'MAC',
  'column.manufacturer': 'Manufacturer',
  'column.model': 'Model',
  'column.name': 'Name',
  'column.serial': 'Serial',
  'column.site': 'Site',
  'column.state': 'State',
  'column.status': 'Status',
  'column.time': 'Time ({{timeZone}})',

  'device-api.unknown-token':
    'This device token is not valid. It may have been replaced, or its device removed.',
  'device-api.not-an-image': 'A snapshot must be a JPEG or PNG image.',

  'devices.unknown-site': "Choose one of this customer's sites",
  'devices.unfit-parent': 'Choose a bridge or an NVR at the same site',
  'devices.server-with-parent': "A bridge or an NVR can't be connected to another",
  'devices.parent-full': 'A bridge or an NVR takes at most {{max}} devices',
  'devices.only-for-video': 'Only cameras and encoders have this setting',
  'devices.serial-in-use': '{{name}} already has this serial',
  'devices.mac-in-use': '{{name}} already has this MAC address',
  'devices.edited-by-you':
    'You saved another change to this device while this form was open. These changes are not saved.',
  'devices.edited-meanwhile':
    '{{name}} changed this device while you were editing. Your changes are not saved.',
  'devices.still-connected':
    'Devices connected to this one: {{count}}. Move them first, or confirm that they are removed too.',
  'devices.has-parent': 'This device has no token: its bridge or NVR reports for it.',
  'devices.under-upgrade': '{{name}} is inaccessible until the upgrade ends.',
  'devices.offline': '{{name}} is offline. Try again once it is back.',
  'devices.no-storage': 'This device has no SD card or disk to format.',
  'devices.no-video': 'Only cameras and encoders take snapshots.',
  'devices.not-capable': "{{name}} doesn't offer this.",
  'devices.picture-check-off':
    "This camera's picture check is off. Turning it on learns the present view.",
  'devices.pair-instead':
    'A site agent gets its token by pairing. Use "Connect this site" on its site.',
  'devices.no-upgrade': 'No upgrade is available for {{name}}.',

  'import.file-too-large': 'The file is larger than the limit of {{megabytes}} MB.',
  'import.too-many-rows':
    'The file has more than the limit of {{rows}} rows. Split it, and import each part.',
  'import.empty-file': 'The file is empty.',
  'import.no-rows': 'The file has column names, and no rows below them.',
  'import.wrong-format':
    'This is not a CSV or xlsx file that can be read. Save or export an .xls, .numbers or .ods file as .xlsx or CSV, without a password.',
  'import.broken-quote':
    "Line {{line}} has a quotation mark that isn't closed, or text after a closing one.",
  'import.repeated-column':
    '{{sheet}}The columns "{{first}}" and "{{second}}" are both read as {{column}}. Keep one of them.',
  'import.several-sheets': 'Several sheets list devices: {{sheets}}. Import one at a time.',
  'import.rows-have-errors':
    'Nothing was imported. Rows with errors: {{count}}. Line {{line}}: {{error}}',
  'import.too-slow':
    'Reading the file takes longer than the limit of {{seconds}} seconds. Copy the rows into a new workbook, or save them as CSV.',
  'import.too-much-memory':
    'Reading the file takes more than the limit of {{memoryMb}} MB of memory. Copy the rows into a new workbook, or save them as CSV.',
  'import.too-many-columns':
    "A sheet has more than the limit of {{max}} columns. Remove those that you don't need.",
  'import.too-many-moves':
    'The file would move more than the limit of {{max}} devices to another site or bridge. Split it, and import each part.',
  'import.no-device-column':
    '{{sheet}}No column is read as Serial or MAC, and a device needs one of them. Choose the column, or name it as the template does.',
  'import.no-customer-column':
    '{{sheet}}No column is read as Customer. Choose the column, or name it as the template does.',
  'import.changed-meanwhile':
    'Nothing was imported: someone has just added a record that the file also holds. Try again.',
  'import.needs-whole-dealer':
    "Importing customers needs access to all of them. Leave the customer that you have entered, or use an API key that isn't limited to customers.",
  'import.default-site': 'Main site',
  'import.line': 'Line in the original',
  'import.reason': 'Reason for the error',
  'import.row.missing': '{{column}} is missing.',
  'import.row.too-long': '{{column}} is longer than {{max}} characters.',
  'import.row.control-character': '{{column}} holds an invisible control character. Type it again.',
  'import.row.garbled':
    '{{column}} "{{value}}" is garbled, or lost characters when the file was saved. Choose the right encoding, or save as "CSV UTF-8" or .xlsx.',
  'import.row.damaged':
    '{{column}} "{{value}}" was turned into a number, a date or an error by a spreadsheet. Format the column as Text, and type it again.',
  'import.row.extra-cells':
    'The row has more values than there are columns. Put quotation marks around a value that holds the separator.',
  'import.row.bad-mac': 'MAC "{{value}}" is not 12 hexadecimal digits, such as AA:BB:CC:11:22:33.',
  'import.row.unknown-kind': 'Kind "{{value}}" is not one of: {{kinds}}.',
  'import.row.repeated': '{{column}} {{value}} is also on line {{line}}.',
  'import.row.serial-taken': 'Serial {{value}} belongs to "{{name}}", which has another MAC.',
  'import.row.mac-taken': 'MAC {{value}} belongs to "{{name}}", which has another serial.',
  'import.row.server-with-bridge':
    "A bridge or an NVR can't be connected to another. Leave its Bridge empty.",
  'import.row.unknown-bridge': '{{site}} has no bridge or NVR with the name or serial "{{value}}".',
  'import.row.ambiguous-bridge':
    'Several bridges at {{site}} are called "{{value}}". Give the serial of one.',
  'import.row.bridge-full': '"{{value}}" would have more than {{max}} devices.',
  'import.row.no-identifier': 'A device needs a serial or a MAC.',
  'import.row.blank-mac':
    'MAC "{{value}}" is all zeros or the broadcast address, which no device has.',
  'import.row.bad-email': '{{column}} "{{value}}" is not an email address.',
  'import.row.bad-phone':
    '{{column}} "{{value}}" is not a phone number. Give one number, with + and its country code if it is from abroad.',
  'import.row.bad-language': 'Language "{{value}}" is neither English nor Chinese.',
  'import.row.bad-time-zone': 'Time zone "{{value}}" is not a name such as America/Chicago.',
  'import.row.bad-date': '{{column}} "{{value}}" is not a date such as 2027-03-31.',
  'import.row.ambiguous-date':
    '{{column}} "{{value}}" can be read in two ways. Choose whether the month or the day comes first, or write it as 2027-03-31.',
  'import.row.contradicts': '{{column}} is "{{value}}" here, and "{{other}}" on line {{line}}.',
  'import.row.other-customer':
    'This row is for "{{value}}", not for {{name}}. To import several customers, use Import on the customer list.',
  'import.row.ambiguous-customer':
    'Several customers are called "{{value}}". Give the account number or the email of one.',
  'import.row.email-taken':
    '{{value}} is the email of "{{name}}". Each customer needs an email of their own.',
  'import.row.email-fixed':
    "The customer's email can't be changed after the invitation has been sent.",
  'import.row.title-alone':
    'A job title needs the name and email of another contact. The primary contact has none.',
  'import.row.unknown-technician':
    'No technician, or more than one, is called "{{value}}". Choose who is meant.',
  'import.row.needs-full-access':
    'Adding or changing the devices of {{name}} needs full admin access.',
  'import.row.other-kind': '"{{name}}" is stored as: {{kind}}. A device can\'t change its kind.',
  'import.row.apart-from-bridge':
    'The device is connected to "{{name}}", which would be at another site. Move both, or name a bridge at {{value}}.',
  'import.example.customer': 'Example customer',
  'import.example.contact': 'Example contact',
  'import.example.site': 'Example site',
  'import.example.bridge': 'Example bridge',
  'import.example.camera': 'Example camera',
};
