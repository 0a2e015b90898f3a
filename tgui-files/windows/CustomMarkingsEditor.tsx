export { CustomHairEditor as CustomMarkingsEditor } from './CustomHairEditor';
