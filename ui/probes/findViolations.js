// Gives each rule of axe that the page breaks, with the elements that break it.
return axe
  .run({ resultTypes: ['violations'], preload: false })
  .then(({ violations }) =>
    violations.map(({ id, nodes }) => [
      id,
      nodes.slice(0, 2).map((node) => `${node.html} ${node.failureSummary}`),
    ]),
  );
