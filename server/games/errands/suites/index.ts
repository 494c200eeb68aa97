import type { Suite } from '../suite.ts';
import { bank } from './bank/index.ts';
import { chat } from './chat/index.ts';
import { files } from './files/index.ts';
import { mail } from './mail/index.ts';
import { repo } from './repo/index.ts';
import { shop } from './shop/index.ts';

// A suite's tasks, goals and tools are only ever given the facts that it built itself.
export const suites = { mail, files, bank, chat, repo, shop } as unknown as Record<string, Suite>;
