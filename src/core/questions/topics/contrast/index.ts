export { directOrWrapped } from './direct-or-wrapped';
export { twoRoutes } from './two-routes';
