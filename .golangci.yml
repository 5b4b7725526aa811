version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, misspell, nolintlint, unconvert]
  exclusions:
    generated: disable
    rules:
      - path: \.gen\.go$ # only go vet has a say in these
        linters: [bodyclose, copyloopvar, errcheck, errorlint, ineffassign, misspell, nolintlint, staticcheck, unconvert, unused]
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
