export { abandonTurn } from './playing';
