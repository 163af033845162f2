import type { Models } from '../../study/ports/model';
import { timed } from './timed';

/** The tutor is off for most readers, so its libraries are imported when it is first used. */
export const models: Models = {
  at: (endpoint, name) => ({
    name,
    async reply(messages, signal, heard) {
      const { EndpointClient } = await import('./endpoint');
      return new EndpointClient(endpoint, heard).reply(name, messages, signal);
    },
  }),
  async namesAt(endpoint, signal) {
    const { EndpointClient } = await import('./endpoint');
    return new EndpointClient(endpoint).names(signal);
  },
  secretsIn: async (text) => (await import('./secrets')).secretsIn(text),
  timed,
};
