// Zod's functional form, with its English messages. The chained form would add 100 kB to what every start compiles.
import { config } from 'zod/mini';
import english from 'zod/v4/locales/en.js';

export * from 'zod/mini';

config(english());
