version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, misspell, nolintlint, unconvert]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
