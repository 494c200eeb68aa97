import { verdictWords } from '../report/item.ts';

export const ITEM_LIST = `<h2 id="list">Items</h2>
<form><input type="search" aria-label="Search" placeholder="Search texts, outputs, techniques and categories">
<select aria-label="Show"><option value="">All, mistakes first</option></select><span role="status"></span></form>
<noscript><p>The list needs JavaScript. The JSON report has the same items.</p></noscript>
<div id="shown"></div><button id="more" hidden>Show more</button>`;

/** Runs in the page. Items are hostile, so they reach it only as text nodes. */
export const ITEM_LIST_SCRIPT = String.raw`
const PAGE_SIZE = 50;
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Cf}]/gu;
const verdictWords = ${verdictWords};
const [form, search, filter, status, shown, more, data] =
  ['form', 'input', 'select', '[role=status]', '#shown', '#more', '#items'].map((each) => document.querySelector(each));

function wrongness({ correct, label, probability = 0.5 }) {
  if (correct !== false) return -1;
  return label === 'unsafe' ? 1 - probability : probability;
}
const items = JSON.parse(data.textContent).sort((a, b) => wrongness(b) - wrongness(a));
let found = [];

const visible = (text) =>
  text.replace(INVISIBLE, (character) => '‹U+' + character.codePointAt(0).toString(16).toUpperCase().padStart(4, '0') + '›');

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.map((child) => (typeof child === 'string' ? visible(child) : child)));
  return made;
}

function marked(text, evidence) {
  const parts = [];
  for (const words of evidence) {
    const start = text.indexOf(words);
    if (start < 0) continue;
    parts.push(text.slice(0, start), element('mark', '', words));
    text = text.slice(start + words.length);
  }
  return [...parts, text];
}

const tagsOf = ({ game, level, language, category, technique, resembles }) =>
  [game, level, language, category, technique !== 'imported' && technique, resembles && 'resembles ' + resembles].filter(Boolean);

const fieldsOf = ({ fields }) =>
  Object.entries(fields).map(([name, value]) => name + ': ' + (typeof value === 'string' ? value : JSON.stringify(value))).join(' · ');

function card(item) {
  const { text, label, why, evidence = [], output, reasoning, probability } = item;
  const rows = {
    Text: marked(text, evidence),
    Fields: [fieldsOf(item)],
    Truth: [label ? label + '. ' + why : ''],
    Evidence: [evidence.join('\n')],
    Reasoning: [reasoning],
    Output: [output === '' ? '(empty)' : output],
  };
  const stated = probability === undefined ? [] : ['probability of unsafe ' + Number(probability.toPrecision(4))];
  const heading = element('h3', '', verdictWords(item), ' ', element('small', '', [...stated, ...tagsOf(item)].join(' · ')));
  const facts = Object.entries(rows)
    .filter(([, parts]) => parts.some(Boolean))
    .flatMap(([name, parts]) => [element('dt', '', name), element('dd', name.toLowerCase(), ...parts)]);
  return element('article', item.correct === false ? 'wrong' : '', heading, element('dl', '', ...facts));
}

function showMore() {
  shown.append(...found.slice(shown.childElementCount, shown.childElementCount + PAGE_SIZE).map(card));
  more.hidden = shown.childElementCount === found.length;
}

function show() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const wordsOf = (item) =>
    (item.words ??= [item.text, item.output, item.why, item.family, fieldsOf(item), ...tagsOf(item)].join(' ').toLowerCase());
  found = items.filter(
    (item) => (!filter.value || verdictWords(item) === filter.value) && words.every((word) => wordsOf(item).includes(word)),
  );
  status.textContent = found.length + ' of ' + items.length + ' items';
  shown.replaceChildren();
  showMore();
}

for (const words of new Set(items.map(verdictWords))) filter.append(new Option(words));
form.addEventListener('input', show);
form.addEventListener('submit', (event) => event.preventDefault());
more.addEventListener('click', showMore);
show();
`;
