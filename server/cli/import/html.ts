import { compile, type FormatCallback } from 'html-to-text';
import type { EmailView } from '../../../shared/games/emails.ts';

export interface Content {
  text: string;
  links: EmailView['links'];
}

const linksOf = (builder: Parameters<FormatCallback>[2]): Content['links'] => Reflect.get(builder, 'metadata');

const link: FormatCallback = ({ attribs, children }, walk, builder) => {
  let text = '';
  builder.pushWordTransform((word) => {
    text += ` ${word}`;
    return word;
  });
  walk(children, builder);
  builder.popWordTransform();
  if (attribs?.href) linksOf(builder).push({ text: text.trim() || (attribs.alt ?? ''), target: attribs.href });
};

const form: FormatCallback = (element, walk, builder, options) => {
  if (element.attribs?.action) linksOf(builder).push({ text: 'form', target: element.attribs.action });
  builder.options.formatters!.block!(element, walk, builder, options);
};

const cell: FormatCallback = ({ children }, walk, builder) => {
  builder.addInline(' ');
  walk(children, builder);
};

const attribute: FormatCallback = ({ attribs }, _, builder, { name }) => {
  if (attribs?.[name]) builder.addInline(` ${attribs[name]} `);
};

const convert: (html: string, links: Content['links']) => string = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  // Mail programs also show what stands outside <body>.
  baseElements: { selectors: [] },
  formatters: { link, form, cell, attribute },
  selectors: [
    { selector: 'a', format: 'link' },
    { selector: 'area', format: 'link' },
    { selector: 'form', format: 'form' },
    { selector: 'img', format: 'attribute', options: { name: 'alt' } },
    { selector: 'input[type=submit i]', format: 'attribute', options: { name: 'value' } },
    { selector: 'title', format: 'skip' },
    ...['td', 'th'].map((selector) => ({ selector, format: 'cell' })),
    ...['tr', 'dt', 'dd', 'li', 'center', 'caption', 'address'].map((selector) => ({
      selector,
      format: 'block',
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

/** The text that a reader would see, and where its links and forms really lead. */
export function readHtml(html: string): Content {
  const links: Content['links'] = [];
  return { text: convert(html, links).trim(), links };
}
