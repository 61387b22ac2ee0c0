export { mistakeWords, partsOf, verdictOf } from '../../../main/contract/lesson/story-words';
