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
  'import.workbook-too-large':
    'The workbook holds far more than a list of {{rows}} rows. Copy the devices into a new one, or save them as CSV.',
  'import.empty-file': 'The file is empty.',
  'import.no-rows': 'The file has column names, and no devices below them.',
  'import.wrong-format':
    'This is not a CSV or xlsx file that can be read. Save or export an .xls, .numbers or .ods file as .xlsx or CSV, without a password.',
  'import.unknown-encoding':
    'The text encoding of the file is not recognized. Save it as "CSV UTF-8" or as .xlsx.',
  'import.broken-quote':
    "Line {{line}} has a quotation mark that isn't closed, or text after a closing one.",
  'import.missing-columns':
    'The file has no column for: {{columns}}. Name the columns in a row above the devices, as the template does.',
  'import.repeated-column':
    'The columns "{{first}}" and "{{second}}" mean the same. Remove or rename one.',
  'import.several-sheets': 'Several sheets list devices: {{sheets}}. Put all devices on one sheet.',
  'import.rows-have-errors':
    'Nothing was imported. Rows with errors: {{count}}. Line {{line}}: {{error}}',
  'import.row.missing': '{{column}} is missing.',
  'import.row.too-long': '{{column}} is longer than {{max}} characters.',
  'import.row.control-character': '{{column}} holds an invisible control character. Type it again.',
  'import.row.garbled':
    '{{column}} "{{value}}" lost characters when the file was saved. Type it again, and save as "CSV UTF-8" or .xlsx.',
  'import.row.damaged':
    '{{column}} "{{value}}" was turned into a number, a date or an error by a spreadsheet. Format the column as Text, and type it again.',
  'import.row.extra-cells':
    'The row has more values than there are columns. Put quotation marks around a value that holds the separator.',
  'import.row.bad-mac': 'MAC "{{value}}" is not 12 hexadecimal digits, such as AA:BB:CC:11:22:33.',
  'import.row.unknown-kind': 'Kind "{{value}}" is not one of: {{kinds}}.',
  'import.row.repeated': '{{column}} {{value}} is also on line {{line}}.',
  'import.row.serial-taken':
    'Serial {{value}} belongs to "{{name}}", which has another MAC or kind.',
  'import.row.mac-taken': 'MAC {{value}} belongs to "{{name}}", which has another serial.',
  'import.row.server-with-bridge':
    "A bridge or an NVR can't be connected to another. Leave its Bridge empty.",
  'import.row.unknown-bridge': '{{site}} has no bridge or NVR with the name or serial "{{value}}".',
  'import.row.ambiguous-bridge':
    'Several bridges at {{site}} are called "{{value}}". Give the serial of one.',
  'import.row.bridge-full': '"{{value}}" would have more than {{max}} devices.',
  'import.example.site': 'Example site',
  'import.example.bridge': 'Example bridge',
  'import.example.camera': 'Example camera',
};
