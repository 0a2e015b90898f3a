export { CustomHairEditor as CustomFacialHairEditor } from './CustomHairEditor';
