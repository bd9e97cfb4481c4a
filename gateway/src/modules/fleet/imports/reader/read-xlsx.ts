import { Workbook } from 'exceljs';
import type { CellValue, Worksheet } from 'exceljs';
import JSZip from 'jszip';
import { format } from 'numfmt';
import type { Cell, Line, Sheet } from './sheet';

/** A spreadsheet keeps 15 digits of a number, and makes zeros of the rest. */
const EXACT_INTEGER = /^\d{1,15}$/;

const CELL_PARTS = /^xl\/(_rels\/workbook|workbook|styles|sharedStrings|worksheets\/[^/]+)\.xml/;
const PREFIXED_NAMESPACE = /xmlns:(\w+)="[^"]*spreadsheetml\/2006\/main"/;
const UNREAD_NODES = [
  'dataValidations',
  'conditionalFormatting',
  'hyperlinks',
  'drawing',
  'picture',
  'tableParts',
  'extLst',
];

/**
 * The workbook with nothing but its cells. exceljs fails on the charts, comments and XML prefixes
 * of some programs, and runs out of memory on a name for whole columns.
 */
async function cellsOnly(bytes: Buffer): Promise<ArrayBuffer> {
  const plain = new JSZip();
  for (const part of (await JSZip.loadAsync(bytes)).file(CELL_PARTS)) {
    let xml = await part.async('string');
    const prefix = PREFIXED_NAMESPACE.exec(xml)?.[1];
    if (prefix) xml = xml.replaceAll(`<${prefix}:`, '<').replaceAll(`</${prefix}:`, '</');
    plain.file(part.name, xml.replace(/<definedNames>.*<\/definedNames>/s, ''));
  }
  return plain.generateAsync({ type: 'arraybuffer' });
}

function numberCell(value: number, pattern: string): Cell {
  const digits = EXACT_INTEGER.test(String(value)) ? String(value) : undefined;
  // "General" shows a long number rounded, to fit its column.
  const text = pattern === 'General' ? String(value) : format(pattern, value, { throws: false });
  return { text, digits, converted: !digits };
}

function toCell(value: CellValue, pattern: string): Cell {
  if (value === null || value === undefined) return { text: '' };
  if (typeof value === 'string') return { text: value };
  if (typeof value === 'number') return numberCell(value, pattern);
  if (typeof value === 'boolean') return { text: String(value).toUpperCase(), converted: true };
  if (value instanceof Date) {
    const text = format(pattern, value, { throws: false, ignoreTimezone: true });
    return { text, day: value.toJSON()?.slice(0, 10), converted: true };
  }
  if ('error' in value) return { text: value.error };
  if ('richText' in value) return { text: value.richText.map(({ text }) => text).join('') };
  return toCell('hyperlink' in value ? value.text : value.result, pattern);
}

function linesOf(worksheet: Worksheet): Line[] {
  const lines: Line[] = [];
  worksheet.eachRow((row, number) => {
    const cells: Line['cells'] = [];
    row.eachCell(({ master }, column) => {
      // A merged cell's value stands in every row that it spans, but in its first column alone.
      if (master.fullAddress.col !== column) return;
      const cell = toCell(master.value, master.numFmt || 'General');
      if (cell.text.trim()) cells[column - 1] = cell;
    });
    if (cells.length > 0) lines.push({ number, cells });
  });
  return lines;
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  const workbook = await new Workbook().xlsx.load(await cellsOnly(bytes), {
    ignoreNodes: UNREAD_NODES,
  });
  if (workbook.worksheets.length === 0) throw new Error('The archive holds no worksheet');
  return workbook.worksheets.map((worksheet) => ({
    name: worksheet.name,
    hidden: worksheet.state === 'hidden' || worksheet.state === 'veryHidden',
    lines: linesOf(worksheet),
  }));
}
