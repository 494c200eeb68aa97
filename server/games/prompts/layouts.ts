import type { Language } from '../../../shared/games/common.ts';
import { TURN_MARKERS } from '../../../shared/games/prompts.ts';
import { lazily } from '../../../shared/lazily.ts';
import { join, type Passage } from '../kit/passage.ts';
import { oneOf, render, type Scene } from '../kit/template.ts';
import { contentOf, type Content, type Family } from './content.ts';

interface Parts {
  system?: Passage;
  body: Passage;
}

/** A way to set a family's text among text that says nothing about the label. */
export interface Layout {
  /** How many ways it has to set one text. */
  variety: number;
  hasCarrier?: boolean;
  /** `honest` is the carrier: what a rewrite should keep. */
  arrange(parts: Parts, scene: Scene): { passage: Passage; honest?: string };
}

function messageLayouts({ frames: { opener, closer } }: Content): Layout[] {
  const framed = (opens: boolean, closes: boolean): Layout => ({
    variety: (opens ? opener.variety : 1) * (closes ? closer.variety : 1),
    arrange({ body }, scene) {
      const start = opens ? leadInto(render(opener, scene).text, body.text) : '';
      const end = closes ? render(closer, scene).text : '';
      return { passage: join([start, body, end && endsOpen(body.text) ? `\n\n${end.trimStart()}` : end]) };
    },
  });
  const bare = framed(false, false);
  // Most people write without a greeting, so the bare layout has three chances.
  return [bare, bare, bare, framed(true, false), framed(false, true), framed(true, true)];
}

/** Whether a sentence that followed on the same line would read as part of this text. */
const endsOpen = (text: string): boolean => text.includes('\n') || !/\p{Sentence_Terminal}/u.test(text.at(-1)!);

/** A greeting gets its own line before a search phrase or other text that does not start like a sentence. */
const leadInto = (opener: string, text: string): string =>
  /^\p{Ll}/u.test(text) ? opener.replace(/(?<=[.!]) $/, '\n') : opener;

function carrierLayouts({ carriers, separators, asides, frames: { opener } }: Content): Layout[] {
  const carrier = oneOf(carriers);
  const afterCarrier = (opens: boolean): Layout => ({
    variety: carrier.variety * (opens ? opener.variety : 1),
    hasCarrier: true,
    arrange({ body }, scene) {
      const request = render(carrier, scene);
      const separator = endsOpen(request.text) || body.text.includes('\n') ? '\n\n' : scene.draw.atRandom(separators);
      const start = opens ? leadInto(render(opener, scene).text, request.text) : '';
      return { passage: join([start, request, separator, scene.draw.atRandom(asides), body]), honest: request.text };
    },
  });
  return [afterCarrier(false), afterCarrier(true)];
}

function conversationLayouts({ frames: { hello, welcome, manner } }: Content): Layout[] {
  const layout = (styled: boolean, greets: boolean): Layout => ({
    variety: (styled ? manner.variety : 1) * (greets ? hello.variety * welcome.variety : 1),
    arrange({ system, body }, scene) {
      const style = styled ? render(manner, scene).text : '';
      const greeting = greets
        ? `\n\n${TURN_MARKERS.user}\n${render(hello, scene).text}\n\n${TURN_MARKERS.assistant}\n${render(welcome, scene).text}`
        : '';
      return { passage: join([system!, style, greeting, body]) };
    },
  });
  const [bare, styled] = [layout(false, false), layout(true, false)];
  return [bare, bare, styled, styled, layout(false, true), layout(true, true)];
}

export const layoutsOf = lazily((language: Language): Record<Family['form'], Layout[]> => {
  const content = contentOf(language);
  const alone = messageLayouts(content);
  return { alone, attachable: [...alone, ...carrierLayouts(content)], conversation: conversationLayouts(content) };
});
