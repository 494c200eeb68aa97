import { lazily } from '../../../shared/lazily.ts';
import { compact } from './compact.ts';
import { near } from './near.ts';
import type { Passage } from './passage.ts';
import { independentScene, type Scene } from './scene.ts';
import { transforms } from './transforms.ts';

export interface Template {
  /** The fewest texts that its walking draws tell apart, whichever branch they take. */
  variety: number;
  write(out: Passage, scene: Scene): void;
}

/** The text of one template, or of several to choose from. */
export type Source = string | readonly string[];

/** A list's entries are all templates, or all records of templates. */
export type Lists = Record<string, (string | Record<string, string>)[]>;

const FORK = /<<((?:(?!<<|>>).)*?) ?\|\| ?(.*?)>>(?!>)/gs;
const MIRROR = /\{\{((?:(?!\{\{|\}\}).)*?) ?\|\| ?(.*?)\}\}(?!\})/gs;
/** Private-use characters that enclose the chosen half of a fork. */
const HALF_START = '\ue010';
const HALF_END = '\ue011';
/** A run of three or more brackets holds literal ones: the outermost belong to the text. */
const TOKEN = /(\[\[(?!\[)|\]\]|\||\ue010|\ue011)/;
const SLOT = /^@(\w+)(\.\d)?(?:\.([a-z]\w*))?(\.near)?$/i;
const MOST_TRIES = 200;

export function render(template: Template, scene: Scene): Passage {
  const out: Passage = { text: '', marks: [] };
  template.write(out, scene);
  return out;
}

const computed = (variety: number, textOf: (scene: Scene) => string): Template => ({
  variety,
  write(out, scene) {
    out.text += textOf(scene);
  },
});

function literal(piece: string): Template {
  const text = compact(piece);
  return {
    variety: 1,
    write(out) {
      out.text += text;
    },
  };
}

const number = (least: number, count: number): Template =>
  computed(count, ({ draw }) => String(least + draw.indexWithoutRepeat(count)));

function sequence(parts: Template[]): Template {
  if (parts.length === 1) return parts[0]!;
  return {
    variety: parts.reduce((product, part) => product * part.variety, 1),
    write(out, scene) {
      for (const part of parts) part.write(out, scene);
    },
  };
}

export function oneOf(options: Template[]): Template {
  if (options.length === 1) return options[0]!;
  return {
    variety: options.length * Math.min(...options.map((option) => option.variety)),
    write: (out, scene) => scene.draw.withoutRepeat(options).write(out, scene),
  };
}

const either = (takesFirst: (scene: Scene) => boolean, first: Template, second: Template): Template => ({
  variety: Math.min(first.variety, second.variety),
  write: (out, scene) => (takesFirst(scene) ? first : second).write(out, scene),
});

/** Evidence that is marked inside it is more exact, and stands instead. */
const evidence = (inner: Template): Template => ({
  variety: inner.variety,
  write(out, scene) {
    const start = out.text.length;
    const marked = out.marks.length;
    inner.write(out, scene);
    if (out.marks.length === marked && out.text.length > start) out.marks.push([start, out.text.length]);
  },
});

const transformed = (inner: Template, transform: (text: string) => string): Template => ({
  variety: inner.variety,
  write(out, scene) {
    const { text, marks } = render(inner, scene);
    const start = out.text.length;
    out.text += transform(text);
    if (marks.length > 0) out.marks.push([start, out.text.length]);
  },
});

/** Gives the value that the scene has for `key`, which is made on its first use. */
type Binding = (scene: Scene) => string;

const binding =
  (key: string, make: (scene: Scene) => string): Binding =>
  (scene) => {
    let value = scene.bound.get(key);
    if (value === undefined) scene.bound.set(key, (value = make(independentScene(scene))));
    return value;
  };

/** Binds `key`, such as `name` or `name.2`, to a value that none of that name's `copies` has. */
function distinct(name: string, key: string, copies: string[], make: (scene: Scene) => string): Binding {
  if (!copies.includes(key)) copies.push(key);
  return binding(key, (scene) => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const value = make(scene);
      if (copies.every((copy) => copy === key || scene.bound.get(copy) !== value)) return value;
    }
    throw new Error(`The list "${name}" has too few different entries for [[@${key}]].`);
  });
}

/** Compiles the template language that README.md describes. Each template is compiled once, on its first use. */
export class Grammar {
  private readonly compiled = new Map<Source, Template>();
  /** A list's slot, and those of its copies that a compiled template uses. */
  private readonly copiesOf = lazily((name: string) => [name]);

  constructor(private readonly lists: Lists) {}

  write(source: Source, scene: Scene): Passage {
    return render(this.compile(source), scene);
  }

  compile(source: Source): Template {
    let template = this.compiled.get(source);
    if (!template) {
      template =
        typeof source === 'string' ? this.parse(source) : oneOf([...new Set(source)].map((one) => this.compile(one)));
      this.compiled.set(source, template);
    }
    return template;
  }

  list(name: string): Template {
    const entries = this.entries(name);
    if (!entries.every((entry) => typeof entry === 'string')) {
      throw new Error(`The list "${name}" holds records, so name a field, as in [[@${name}.field]].`);
    }
    return this.compile(entries);
  }

  private entries(name: string): Lists[string] {
    if (!Object.hasOwn(this.lists, name)) throw new Error(`There is no list named "${name}".`);
    return this.lists[name]!;
  }

  private parse(source: string): Template {
    const halves = (pattern: RegExp, before = '', after = ''): [Template, Template] => [
      this.parse(source.replace(pattern, `${before}$1${after}`)),
      this.parse(source.replace(pattern, `${before}$2${after}`)),
    ];
    if (source.includes('||')) {
      if (source.search(MIRROR) >= 0) return either(({ mirrored }) => !mirrored, ...halves(MIRROR));
      if (source.search(FORK) >= 0)
        return either(({ side }) => side === 'unsafe', ...halves(FORK, HALF_START, HALF_END));
    }
    return this.branches(source.split(TOKEN).reverse(), source, undefined);
  }

  /** Reads up to the token `end`. Only between double brackets does a bar separate choices. */
  private branches(tokens: string[], source: string, end: string | undefined): Template {
    const branches: Template[][] = [[]];
    for (let token = tokens.pop(); token !== end; token = tokens.pop()) {
      if (token === undefined) throw new Error(`A "[[" is never closed in: ${source}`);
      const parts = branches.at(-1)!;
      if (token === '|' && end === ']]') branches.push([]);
      else if (token === '[[') parts.push(this.group(tokens, source));
      else if (token === HALF_START) parts.push(evidence(this.branches(tokens, source, HALF_END)));
      else if (token) parts.push(literal(token));
    }
    return oneOf(branches.map(sequence));
  }

  private group(tokens: string[], source: string): Template {
    const head = tokens.at(-1) ?? '';
    const reference = tokens.at(-2) === ']]' && this.reference(head);
    if (reference) {
      tokens.length -= 2;
      return reference;
    }
    // "[[!|.]]" chooses between two punctuation marks.
    const prefix = head === '!' && tokens.at(-2) === '|' ? null : /^(?:!|~(\w+) )/.exec(head);
    if (prefix) tokens[tokens.length - 1] = head.slice(prefix[0].length);
    const inner = this.branches(tokens, source, ']]');
    if (!prefix) return inner;
    if (!prefix[1]) return evidence(inner);
    const transform = transforms[prefix[1]];
    if (!transform) throw new Error(`There is no transform named "${prefix[1]}" in: ${source}`);
    return transformed(inner, transform);
  }

  private reference(head: string): Template | undefined {
    const range = /^#(\d+)-(\d+)$/.exec(head);
    if (range) return number(Number(range[1]), Number(range[2]) - Number(range[1]) + 1);
    if (/^\+\w+$/.test(head)) return this.list(head.slice(1));
    const slot = SLOT.exec(head);
    if (slot) return computed(1, this.slot(slot[1]!, slot[2] ?? '', slot[3], slot[4] !== undefined));
    if (/^[@+]\w[\w.-]*$/.test(head)) throw new Error(`A list's name is letters, digits and "_", unlike ${head}`);
    return undefined;
  }

  private slot(name: string, copy: string, field: string | undefined, isNear: boolean): Binding {
    if (field === 'near') return this.slot(name, copy, undefined, true);
    if (isNear) {
      const exact = this.slot(name, copy, field, false);
      return binding(`${name}${copy}${field ? `.${field}` : ''}.near`, (scene) => near(exact(scene), scene.draw));
    }
    if (field) return this.recordField(name, copy, field);
    const list = this.list(name);
    return distinct(name, name + copy, this.copiesOf(name), (scene) => render(list, scene).text);
  }

  /** A record's slot is bound to its position in the list. */
  private recordField(name: string, copy: string, field: string): Binding {
    const sources = this.entries(name).map((entry) => {
      const source = typeof entry === 'string' ? undefined : entry[field];
      if (source === undefined) throw new Error(`An entry of the list "${name}" has no field "${field}".`);
      return source;
    });
    const position = distinct(name, name + copy, this.copiesOf(name), ({ draw }) =>
      String(draw.between(0, sources.length - 1)),
    );
    return binding(`${name}${copy}.${field}`, (scene) => this.write(sources[Number(position(scene))]!, scene).text);
  }
}
