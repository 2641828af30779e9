version: "2"
run:
  tests: true
  build-tags: [web]
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nilerr, unconvert, unparam, usetesting, wastedassign]
