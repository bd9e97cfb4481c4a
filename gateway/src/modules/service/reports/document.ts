import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import type { Language } from '@portal/shared-contracts/i18n';
import { SIGNATURE_BOX, signaturePath } from '@portal/shared-contracts/work-orders';
import type { Strokes } from '@portal/shared-contracts/work-orders';
import { findSender, supportNote } from '../../../platform';
import type { Context } from '../../../platform';
import { printableLogo } from '../../identity';

const MARGIN = 54;
const CELL_PADDING = 3;
const COLORS = { text: '#16232e', muted: '#566573', rule: '#dde3e8' };
const SIGNATURE_SCALE = 0.3;

/** `start` and `share` are fractions of the table's width. */
interface Column {
  start: number;
  share: number;
  align?: 'right';
}

const evenColumns = ({ length }: string[]): Column[] =>
  Array.from({ length }, (_, index) => ({ start: index / length, share: 1 / length }));

const PRICE_COLUMNS: Column[] = [
  { start: 0, share: 0.55 },
  { start: 0.55, share: 0.11, align: 'right' },
  { start: 0.66, share: 0.16, align: 'right' },
  { start: 0.82, share: 0.18, align: 'right' },
];

/** A PDF's built-in fonts have no Chinese. Only the letters that are used get embedded. */
const fontFile = (weight: 400 | 700): string =>
  createRequire(__filename).resolve(
    `@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-${weight}-normal.woff`,
  );

export interface Letterhead {
  name: string;
  logo?: Buffer;
  support?: string;
}

export async function letterheadOf(
  context: Context,
  dealerId: string,
  language: Language,
): Promise<Letterhead> {
  const dealer = await findSender.call(context.db, dealerId);
  return {
    name: dealer?.name ?? '',
    logo: await printableLogo(context, dealerId),
    support: dealer && supportNote(dealer, language)?.text,
  };
}

/** A report to a customer, on the dealer's letterhead. Each call adds to its end. */
export class ReportDocument {
  private constructor(private readonly pdf: PDFKit.PDFDocument) {}

  static async render(
    { name, logo, support }: Letterhead,
    { title, subtitle, language }: { title: string; subtitle: string; language: Language },
    write: (document: ReportDocument) => void,
  ): Promise<Buffer> {
    const { default: Pdf } = await import('pdfkit');
    const size = language === 'en-US' ? 'LETTER' : 'A4';
    const pdf = new Pdf({
      size,
      margin: MARGIN,
      lang: language,
      info: { Title: title, Author: name },
    });
    pdf.registerFont('plain', fontFile(400)).registerFont('bold', fontFile(700));
    const document = new ReportDocument(pdf);

    if (logo) pdf.image(logo, { fit: [140, 44] }).y = MARGIN + 52;
    document.style('bold', 11).text(name).moveDown();
    document.style('bold', 20).text(title);
    document.style('plain', 11, COLORS.muted).text(subtitle);
    write(document);
    if (support) document.note(support);
    pdf.end();
    return buffer(pdf);
  }

  heading(text: string): void {
    this.keepRoom(90);
    this.style('bold', 12).moveDown().text(text).moveDown(0.2);
  }

  paragraph(text: string): void {
    this.style('plain', 10).text(text);
  }

  note(text: string): void {
    this.style('plain', 8.5, COLORS.muted).moveDown().text(text);
  }

  /** Not pdfkit's own table, which cuts the end off a cell that wraps. */
  table(headings: string[], rows: string[][], columns = evenColumns(headings)): void {
    this.keepRoom(50);
    this.style('plain', 9.5, COLORS.muted).moveDown(0.3);
    this.row(headings, columns);
    this.style('plain', 9.5);
    for (const cells of rows) this.row(cells, columns);
  }

  /** A wide first column, figures to the right, and a last row in bold. */
  priceTable(headings: string[], rows: string[][], total: string[]): void {
    this.table(headings, rows, PRICE_COLUMNS);
    this.style('bold', 11);
    this.row(total, PRICE_COLUMNS);
  }

  signature(strokes: Strokes): void {
    const height = SIGNATURE_BOX.height * SIGNATURE_SCALE;
    this.keepRoom(height);
    const { pdf } = this;
    pdf.save().translate(pdf.x, pdf.y).scale(SIGNATURE_SCALE);
    pdf.path(signaturePath(strokes)).lineWidth(3).lineCap('round').stroke(COLORS.text).restore();
    pdf.y += height;
  }

  private row(cells: string[], columns: Column[]): void {
    const { pdf } = this;
    const right = pdf.page.width - MARGIN;
    const span = right - MARGIN;
    const boxes = columns.map(({ start, share, align }, index) => ({
      text: cells[index] ?? '',
      left: MARGIN + start * span,
      options: { width: share * span - 2 * CELL_PADDING, align },
    }));
    const tallest = Math.max(...boxes.map(({ text, options }) => pdf.heightOfString(text, options)));
    this.keepRoom(tallest + 2 * CELL_PADDING);

    const top = pdf.y + CELL_PADDING;
    const bottom = top + tallest + CELL_PADDING;
    for (const { text, left, options } of boxes) pdf.text(text, left, top, options);
    pdf.moveTo(MARGIN, bottom).lineTo(right, bottom).lineWidth(0.5).stroke(COLORS.rule);
    pdf.x = MARGIN;
    pdf.y = bottom;
  }

  private keepRoom(height: number): void {
    if (this.pdf.y + height > this.pdf.page.maxY()) this.pdf.addPage();
  }

  private style(font: 'plain' | 'bold', size: number, color = COLORS.text): PDFKit.PDFDocument {
    return this.pdf.font(font).fontSize(size).fillColor(color);
  }
}
