export * from 'aphelion-graffiti/strokeMask';
