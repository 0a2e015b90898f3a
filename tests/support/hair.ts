/** What a game tells the server of one character with a bob. */

// As BYOND's JSON has them: flags are numbers, and nothing is left out.
export const catalogue = {
  hair_styles: ['Bald', 'Bob'],
  tall_styles: [],
  facial_hair_styles: ['Shaved'],
  hair_gradients: ['None'],
  facial_hair_gradients: ['None'],
  markings: [],
};
const hair = {
  style: 'Bob',
  color: '#6a3c1e',
  gradient_style: 'None',
  gradient_color: '#000000',
  opacity: null,
  emissive: 0,
};
const looks = [{ target: 'hair', zone: null, drawing: null, hair }];
export const character = { slot: 2, name: 'Zoë <b>', looks, unsaved: [], naked: 0, may_glow: 1 };
export const figure = {
  shades: ['#ffffff'],
  hair_color: null,
  mutant_colors: ['#ff0000', '#00ff00', '#0000ff'],
  origin: [0, 0],
  hats: [],
  choices: [{ zone: null, names: catalogue.hair_styles, colors: [] }],
  may_fade: 0,
  wide: 0,
  regions: [],
};
