import { createRequire } from 'node:module';
import type { Models } from '../../study/ports/model';
import { EndpointClient } from './endpoint';
import type { Library } from './openai';
import { timed } from './timed';

/** `load` gives the client library, and is called only when a request is made. */
export function createModels(load: () => Library): Models {
  return {
    at: (endpoint, name) => ({
      name,
      reply: async (messages, signal, heard) =>
        new EndpointClient(load(), endpoint, heard).reply(name, messages, signal),
    }),
    namesAt: async (endpoint, signal) => new EndpointClient(load(), endpoint).names(signal),
    secretsIn: async (text) => load().secretsIn(text),
    timed,
  };
}

/** Takes the path of the bundle of openai.ts. */
export function bundledModels(bundle: string): Models {
  return createModels(() => createRequire(bundle)(bundle) as Library);
}
