version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, forbidigo, gocritic, lll, nilerr, revive, rowserrcheck, unconvert, unparam, usetesting, wastedassign]
  settings:
    lll:
      line-length: 120
      tab-width: 4
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^rand\.(Int|Uint|Float|Perm|Shuffle|N$)
          pkg: ^math/rand
          msg: core takes a seeded roller
  exclusions:
    presets: [std-error-handling]
    rules:
      - path-except: ^core/
        linters: [forbidigo]
        text: seeded roller
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
