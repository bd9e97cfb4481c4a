import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import type { Language } from '@portal/shared-contracts/i18n';
import { SIGNATURE_BOX, signaturePath } from '@portal/shared-contracts/work-orders';
import type { Strokes } from '@portal/shared-contracts/work-orders';
import type { FastifyReply } from 'fastify';
import { findSender, supportNote } from '../../../platform';
import type { Context } from '../../../platform';
import { printableLogo } from '../../identity';

const MARGIN = 54;
const CELL_PADDING = 3;
const COLORS = { text: '#16232e', muted: '#566573', rule: '#dde3e8' };
const SIGNATURE_SCALE = 0.3;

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

export function asDownload(reply: FastifyReply, name: string, pdf: Buffer): Buffer {
  void reply
    .type('application/pdf')
    .header('content-disposition', `attachment; filename="${name}"`);
  return pdf;
}

interface ColumnLayout {
  /** Its part of the page's width, from 0 to 1. */
  share: number;
  align?: 'right';
}

export interface TableColumn extends ColumnLayout {
  heading: string;
}

/** A report on the dealer's letterhead. Each call adds to its end. */
export class ReportDocument {
  private constructor(private readonly pdf: PDFKit.PDFDocument) {}

  static async render(
    { name, logo, support }: Letterhead,
    { title, subtitle, language }: { title: string; subtitle: string; language: Language },
    write: (document: ReportDocument) => void | Promise<void>,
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
    await write(document);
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
  table(headings: string[], rows: string[][]): void {
    const columns = headings.map((heading) => ({ heading, share: 1 / headings.length }));
    this.columnTable(columns, rows);
  }

  columnTable(columns: TableColumn[], rows: string[][]): void {
    this.keepRoom(50);
    this.headings(columns, 9.5);
    for (const cells of rows) this.row(columns, cells);
  }

  /** Amounts beside their labels. Those of a total are bold. */
  sum(lines: { label: string; amount: string; isTotal?: boolean }[]): void {
    const columns = [{ share: 0.7 }, { share: 0.3, align: 'right' as const }];
    this.pdf.moveDown();
    for (const { label, amount, isTotal } of lines) {
      this.style(isTotal ? 'bold' : 'plain', 10);
      this.row(columns, [label, amount]);
    }
  }

  /** For thousands of rows: each page repeats the headings, and lets other requests have a turn. */
  async longTable(columns: TableColumn[], rows: string[][]): Promise<void> {
    const size = 7.5;
    this.headings(columns, size);
    for (const cells of rows) {
      const height = this.heightOf(columns, cells);
      if (!this.hasRoom(height)) {
        await setImmediate();
        this.pdf.addPage();
        this.headings(columns, size);
      }
      this.row(columns, cells, height);
    }
  }

  signature(strokes: Strokes): void {
    const height = SIGNATURE_BOX.height * SIGNATURE_SCALE;
    this.keepRoom(height);
    const { pdf } = this;
    pdf.save().translate(pdf.x, pdf.y).scale(SIGNATURE_SCALE);
    pdf.path(signaturePath(strokes)).lineWidth(3).lineCap('round').stroke(COLORS.text).restore();
    pdf.y += height;
  }

  private headings(columns: TableColumn[], size: number): void {
    this.style('plain', size, COLORS.muted).moveDown(0.3);
    this.row(
      columns,
      columns.map(({ heading }) => heading),
    );
    this.style('plain', size);
  }

  private widthOf({ share }: ColumnLayout): number {
    return share * (this.pdf.page.width - 2 * MARGIN);
  }

  private textOptions(column: ColumnLayout): PDFKit.Mixins.TextOptions {
    return { width: this.widthOf(column) - 2 * CELL_PADDING, align: column.align };
  }

  private heightOf(columns: ColumnLayout[], cells: string[]): number {
    const heights = columns.map((column, index) =>
      this.pdf.heightOfString(cells[index] ?? '', this.textOptions(column)),
    );
    return Math.max(...heights) + 2 * CELL_PADDING;
  }

  private row(
    columns: ColumnLayout[],
    cells: string[],
    height = this.heightOf(columns, cells),
  ): void {
    const { pdf } = this;
    this.keepRoom(height);

    const top = pdf.y;
    const bottom = top + height;
    let left = MARGIN;
    for (const [index, column] of columns.entries()) {
      pdf.text(cells[index] ?? '', left, top + CELL_PADDING, this.textOptions(column));
      left += this.widthOf(column);
    }
    pdf.moveTo(MARGIN, bottom).lineTo(left, bottom).lineWidth(0.5).stroke(COLORS.rule);
    pdf.x = MARGIN;
    pdf.y = bottom;
  }

  private hasRoom(height: number): boolean {
    return this.pdf.y + height <= this.pdf.page.maxY();
  }

  private keepRoom(height: number): void {
    if (!this.hasRoom(height)) this.pdf.addPage();
  }

  private style(font: 'plain' | 'bold', size: number, color = COLORS.text): PDFKit.PDFDocument {
    return this.pdf.font(font).fontSize(size).fillColor(color);
  }
}
