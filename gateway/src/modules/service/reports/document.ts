import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import type { Language } from '@portal/shared-contracts/i18n';
import { SIGNATURE_BOX, signaturePath } from '@portal/shared-contracts/work-orders';
import type { Strokes } from '@portal/shared-contracts/work-orders';
import { findSender, supportNote } from '../../../platform';
import type { Context } from '../../../platform';
import { printableLogo } from '../../identity';

const MARGIN = 54;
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

  table(headings: string[], rows: string[][]): void {
    this.style('plain', 9.5)
      .moveDown(0.3)
      .table({
        defaultStyle: {
          border: { top: 0, right: 0, bottom: 0.5, left: 0 },
          borderColor: COLORS.rule,
          padding: [3, 8, 3, 0],
        },
        data: [headings.map((text) => ({ text, textColor: COLORS.muted })), ...rows],
      });
  }

  signature(strokes: Strokes): void {
    const height = SIGNATURE_BOX.height * SIGNATURE_SCALE;
    this.keepRoom(height);
    const { pdf } = this;
    pdf.save().translate(pdf.x, pdf.y).scale(SIGNATURE_SCALE);
    pdf.path(signaturePath(strokes)).lineWidth(3).lineCap('round').stroke(COLORS.text).restore();
    pdf.y += height;
  }

  private keepRoom(height: number): void {
    if (this.pdf.y + height > this.pdf.page.maxY()) this.pdf.addPage();
  }

  private style(font: 'plain' | 'bold', size: number, color = COLORS.text): PDFKit.PDFDocument {
    return this.pdf.font(font).fontSize(size).fillColor(color);
  }
}
