export { unreadCallee } from './unread-callee';
