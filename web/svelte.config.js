export default {
  compilerOptions: {
    // The default hash depends on the file's path, and the built page must not depend on where it was built.
    cssHash: ({ hash, css }) => `v-${hash(css)}`,
  },
};
