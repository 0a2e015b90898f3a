export * from 'aphelion-graffiti/graffitiCodec';
