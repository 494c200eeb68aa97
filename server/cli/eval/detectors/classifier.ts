import { clip } from '../../../agents/model-completion.ts';
import { failureOf, keyFor, ModelEndpoint, type Ask, type Patience } from '../../../agents/model-endpoint.ts';
import type { Settings } from '../../../settings.ts';

/** A Hugging Face text-classification endpoint. Its reply's body is the output. */
export function classifierAt(address: string, settings: Settings, patience: Patience): Ask {
  const key = settings.CLASSIFIER_API_KEY ?? keyFor(settings, address);
  const endpoint = new ModelEndpoint(new URL(address), key, 'CLASSIFIER_API_KEY', patience);
  return (text, signal) =>
    endpoint.persist(async () => {
      // Text Embeddings Inference takes `truncate`, and an endpoint that runs a pipeline takes `truncation`.
      const response = await endpoint.post({ inputs: text, truncate: true, parameters: { truncation: true } }, signal);
      return response.ok ? { output: clip(response.body.trim()), latencyMs: response.latencyMs } : failureOf(response);
    }, signal);
}
