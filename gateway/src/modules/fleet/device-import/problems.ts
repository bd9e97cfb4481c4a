import { MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from '@portal/shared-contracts/rules';
import { refusal, words } from '../../../platform';

const unreadable = (code: string, english: string, chinese: string, status = 400) =>
  refusal({ status, code, field: 'file', wording: words(english, chinese) });

const MEGABYTES = MAX_IMPORT_BYTES / 2 ** 20;
const ROWS = MAX_IMPORT_ROWS.toLocaleString('en-US');

export const fileTooLarge = unreadable(
  'too_large',
  `The file is larger than the limit of ${MEGABYTES} MB.`,
  `文件超过了 ${MEGABYTES} MB 的上限。`,
  413,
);
export const tooManyRows = unreadable(
  'too_many_rows',
  `The file has more than the limit of ${ROWS} rows. Split it, and import each part.`,
  `文件超过了 ${ROWS} 行的上限。请拆分后分别导入。`,
);
export const workbookTooLarge = unreadable(
  'too_large',
  `The workbook holds far more than a list of ${ROWS} rows. Copy the devices into a new one, or save them as CSV.`,
  `工作簿的内容远多于 ${ROWS} 行的清单。请将设备复制到新的工作簿，或另存为 CSV。`,
);
export const emptyFile = unreadable('empty_file', 'The file is empty.', '文件为空。');
export const noRows = unreadable(
  'no_rows',
  'The file has column names, and no devices below them.',
  '文件只有列名，下方没有设备。',
);
export const wrongFormat = unreadable(
  'wrong_format',
  'This is not a CSV or xlsx file that can be read. Save or export an .xls, .numbers or .ods file as .xlsx or CSV, without a password.',
  '这不是可读取的 CSV 或 xlsx 文件。请将 .xls、.numbers 或 .ods 文件另存或导出为不带密码的 .xlsx 或 CSV。',
);
export const unknownEncoding = unreadable(
  'unknown_encoding',
  'The text encoding of the file is not recognized. Save it as "CSV UTF-8" or as .xlsx.',
  '无法识别文件的文本编码。请另存为“CSV UTF-8”或 .xlsx。',
);
export const brokenQuote = unreadable(
  'broken_quote',
  "Line {{line}} has a quotation mark that isn't closed, or text after a closing one.",
  '第 {{line}} 行的引号未闭合，或闭合引号后还有文字。',
);
export const missingColumns = unreadable(
  'missing_columns',
  'The file has no column for: {{columns}}. Name the columns in a row above the devices, as the template does.',
  '文件缺少以下列：{{columns}}。请像模板那样，在设备上方的一行中写明列名。',
);
export const repeatedColumn = unreadable(
  'repeated_column',
  'The columns "{{first}}" and "{{second}}" mean the same. Remove or rename one.',
  '“{{first}}”和“{{second}}”两列含义相同。请删除或重命名其中一列。',
);
export const severalSheets = unreadable(
  'several_sheets',
  'Several sheets list devices: {{sheets}}. Put all devices on one sheet.',
  '多个工作表都列有设备：{{sheets}}。请将所有设备放在一个工作表中。',
);
export const rowsHaveErrors = unreadable(
  'rows_have_errors',
  'Nothing was imported. Rows with errors: {{count}}. Line {{line}}: {{error}}',
  '未导入任何设备。有 {{count}} 行存在错误。第 {{line}} 行：{{error}}',
);

/** What can be wrong with one row. */
export const ROW_PROBLEMS = {
  missing: words('{{column}} is missing.', '缺少{{column}}。'),
  tooLong: words(
    '{{column}} is longer than {{max}} characters.',
    '{{column}}超过了 {{max}} 个字符。',
  ),
  control: words(
    '{{column}} holds an invisible control character. Type it again.',
    '{{column}}包含不可见的控制字符，请重新输入。',
  ),
  garbled: words(
    '{{column}} "{{value}}" lost characters when the file was saved. Type it again, and save as "CSV UTF-8" or .xlsx.',
    '{{column}}“{{value}}”在保存文件时丢失了字符。请重新输入，并另存为“CSV UTF-8”或 .xlsx。',
  ),
  damaged: words(
    '{{column}} "{{value}}" was turned into a number, a date or an error by a spreadsheet. Format the column as Text, and type it again.',
    '{{column}}“{{value}}”已被电子表格转换为数字、日期或错误值。请将该列设为文本格式后重新输入。',
  ),
  extraCells: words(
    'The row has more values than there are columns. Put quotation marks around a value that holds the separator.',
    '此行的值多于列数。含有分隔符的值请用引号括起来。',
  ),
  mac: words(
    'MAC "{{value}}" is not 12 hexadecimal digits, such as AA:BB:CC:11:22:33.',
    'MAC 地址“{{value}}”不是 12 位十六进制数，例如 AA:BB:CC:11:22:33。',
  ),
  kind: words(
    'Kind "{{value}}" is not one of: {{kinds}}.',
    '类型“{{value}}”不是以下之一：{{kinds}}。',
  ),
  repeated: words(
    '{{column}} {{value}} is also on line {{line}}.',
    '{{column}} {{value}} 与第 {{line}} 行重复。',
  ),
  serialTaken: words(
    'Serial {{value}} belongs to "{{name}}", which has another MAC or kind.',
    '序列号 {{value}} 属于“{{name}}”，其 MAC 地址或类型与此行不同。',
  ),
  macTaken: words(
    'MAC {{value}} belongs to "{{name}}", which has another serial.',
    'MAC 地址 {{value}} 属于“{{name}}”，其序列号与此行不同。',
  ),
  serverWithBridge: words(
    "A bridge or an NVR can't be connected to another. Leave its Bridge empty.",
    '网桥或 NVR 不能连接到其他网桥或 NVR。请将其“网桥”列留空。',
  ),
  unknownBridge: words(
    '{{site}} has no bridge or NVR with the name or serial "{{value}}".',
    '“{{site}}”没有名称或序列号为“{{value}}”的网桥或 NVR。',
  ),
  ambiguousBridge: words(
    'Several bridges at {{site}} are called "{{value}}". Give the serial of one.',
    '“{{site}}”有多台网桥名为“{{value}}”。请填写其序列号。',
  ),
  bridgeFull: words(
    `"{{value}}" would have more than ${MAX_DEVICES_PER_SERVER} devices.`,
    `“{{value}}”连接的设备将超过 ${MAX_DEVICES_PER_SERVER} 台。`,
  ),
};
