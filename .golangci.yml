version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nilerr, unconvert, unparam, usetesting, wastedassign]
