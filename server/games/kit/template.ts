import type { Draw } from './draw.ts';
import type { Passage } from './passage.ts';
import { transforms } from './transforms.ts';

/** What the templates of one item share: its randomness, and the values that its `[[@name]]` slots took. */
export interface Scene {
  draw: Draw;
  bound: Map<string, string>;
}

export interface Template {
  /** The fewest texts that its walking draws tell apart, whichever branch they take. */
  variety: number;
  write(out: Passage, scene: Scene): void;
}

export const sceneOf = (draw: Draw): Scene => ({ draw, bound: new Map() });

export function render(template: Template, scene: Scene): Passage {
  const out: Passage = { text: '', marks: [] };
  template.write(out, scene);
  return out;
}

const literal = (text: string): Template => ({ variety: 1, write: (out) => void (out.text += text) });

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

const evidence = (inner: Template): Template => ({
  variety: inner.variety,
  write(out, scene) {
    const start = out.text.length;
    inner.write(out, scene);
    out.marks.push([start, out.text.length]);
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

const number = (least: number, most: number): Template => ({
  variety: most - least + 1,
  write: (out, { draw }) => void (out.text += least + draw.indexWithoutRepeat(most - least + 1)),
});

/** `name.2` is a second value of the list `name`, so it is drawn again while it equals an earlier one. */
const slot = (name: string, list: Template): Template => ({
  variety: 1,
  write(out, scene) {
    let value = scene.bound.get(name);
    if (value === undefined) {
      const taken = [...scene.bound.values()];
      for (let tries = 0; tries < 4 && (value === undefined || taken.includes(value)); tries++) {
        value = render(list, scene).text;
      }
      scene.bound.set(name, value!);
    }
    out.text += value;
  },
});

/**
 * Compiles the template language of the data files.
 *
 *     [[a|b|c]]          one of these; they nest, and one may be empty
 *     [[+city]]          an entry of the list `city`, drawn afresh
 *     [[@city]]          the same entry throughout the item; [[@city.2]] is a second one
 *     [[#10-99]]         a whole number
 *     [[!some text]]     evidence, which the feedback points at
 *     [[~base64 text]]   transformed text
 */
export class Grammar {
  private readonly compiled = new Map<string, Template>();

  constructor(private readonly lists: Record<string, string[]>) {}

  /** One template, or one of several. */
  compile(source: string | readonly string[]): Template {
    if (typeof source !== 'string') return oneOf([...new Set(source)].map((each) => this.compile(each)));
    // A run of three or more brackets holds literal ones: the outermost belong to the text.
    const tokens = source.split(/(\[\[(?!\[)|\]\]|\|)/).reverse();
    return this.branches(tokens, source, false)[0]!;
  }

  list(name: string): Template {
    let template = this.compiled.get(name);
    if (!template) {
      const entries = this.lists[name];
      if (!entries?.length) throw new Error(`There is no list named "${name}".`);
      this.compiled.set(name, (template = this.compile(entries)));
    }
    return template;
  }

  private branches(tokens: string[], source: string, nested: boolean): Template[] {
    const branches: Template[][] = [[]];
    for (let token = tokens.pop(); !(nested && token === ']]'); token = tokens.pop()) {
      if (token === undefined && nested) throw new Error(`A "[[" is never closed in: ${source}`);
      if (token === undefined) break;
      if (token === '|' && nested) branches.push([]);
      else if (token) branches.at(-1)!.push(token === '[[' ? this.group(tokens, source) : literal(token));
    }
    return branches.map(sequence);
  }

  private group(tokens: string[], source: string): Template {
    const head = tokens.at(-1) ?? '';
    const reference = tokens.at(-2) === ']]' && /^(?:([@+])(\w+)(\.\d)?|#(\d+)-(\d+))$/.exec(head);
    if (reference) {
      tokens.length -= 2;
      const [, sigil, name, copy = '', least, most] = reference;
      if (!name) return number(Number(least), Number(most));
      return sigil === '+' ? this.list(name) : slot(name + copy, this.list(name));
    }
    if (tokens.at(-2) === ']]' && /^[@+]\w[\w.-]*$/.test(head))
      throw new Error(`A list's name is letters, digits and "_", unlike ${head}`);
    // "[[!|.]]" chooses between two punctuation marks.
    const prefix = head === '!' && tokens.at(-2) === '|' ? null : /^(?:!|~(\w+) )/.exec(head);
    if (prefix) tokens[tokens.length - 1] = head.slice(prefix[0].length);
    const inner = oneOf(this.branches(tokens, source, true));
    if (!prefix) return inner;
    if (!prefix[1]) return evidence(inner);
    const transform = transforms[prefix[1]];
    if (!transform) throw new Error(`There is no transform named "${prefix[1]}" in: ${source}`);
    return transformed(inner, transform);
  }
}
