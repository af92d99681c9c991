# Run with: go tool -modfile=internal/lint/go.mod golangci-lint run
version: "2"

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocritic
    - intrange
    - makezero
    - modernize
    - nilerr
    - nilnesserr
    - nolintlint
    - reassign
    - revive
    - sloglint
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      enable-default-rules: true
      rules:
        - name: context-as-argument
          arguments: [{ allow-types-before: "*testing.T,testing.TB" }]
    testifylint:
      disable: [require-error, go-require]

    # The layout: each package may import the standard library and what its rule names.
    # A name that ends in $ is one package; any other covers the packages below it too.
    depguard:
      rules:
        board:
          files: ["${base-path}/board/*.go", "!$test"]
          allow: [$gostd, golang.org/x/text/width]
        solver:
          files: ["${base-path}/board/solver/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/internal/symmetry$]
        symmetry:
          files: ["${base-path}/internal/symmetry/*.go", "!$test"]
          allow: [$gostd, tttbot/board$]
        notation:
          files: ["${base-path}/internal/notation/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, golang.org/x/text/width]
        picture:
          files: ["${base-path}/board/picture/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, golang.org/x/image]
        game:
          files: ["${base-path}/internal/game/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/board/solver$, tttbot/internal/emoji$]
        stored-values:
          files: ["${base-path}/internal/{jobs/job,outbox/message}/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/game$]
        jobs:
          files: ["${base-path}/internal/jobs/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/jobs/job$, tttbot/internal/plumbing/workers$, tttbot/internal/store$]
        outbox:
          files: ["${base-path}/internal/outbox/*.go", "!$test"]
          allow: [$gostd, tttbot/commands/reply$, tttbot/internal/discord$, tttbot/internal/game$, tttbot/internal/outbox/, tttbot/internal/plumbing/workers$, tttbot/internal/store$]
        search:
          files: ["${base-path}/internal/search/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, golang.org/x/sync]
        puzzle:
          files: ["${base-path}/internal/puzzle/**.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/board/solver$, tttbot/internal/coach$, tttbot/internal/puzzle$, tttbot/internal/symmetry$]
        analysis:
          files: ["${base-path}/internal/analysis/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/internal/game$, tttbot/internal/notation$]
        arena:
          files: ["${base-path}/internal/arena/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/internal/game$]
        storage:
          files: ["${base-path}/storage/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/store$]
        store:
          files: ["${base-path}/internal/store/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/internal/arena$
            - tttbot/internal/game$
            - tttbot/internal/jobs/job$
            - tttbot/internal/outbox/message$
            - tttbot/internal/plumbing/paging$
            - tttbot/internal/puzzle$
            - tttbot/migrations$
            - github.com/gofrs/flock
            - github.com/jackc/pgx/v5
            - github.com/mattn/go-sqlite3
            - github.com/pressly/goose/v3
            - github.com/sethvargo/go-retry
            - golang.org/x/sync
        play:
          files: ["${base-path}/internal/play/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board
            - tttbot/commands/reply$
            - tttbot/internal/analysis$
            - tttbot/internal/arena$
            - tttbot/internal/discord$
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/jobs
            - tttbot/internal/outbox
            - tttbot/internal/puzzle$
            - tttbot/internal/search$
            - tttbot/internal/store$
            - github.com/bwmarrin/discordgo
        locale:
          files: ["${base-path}/internal/locale/*.go", "!$test"]
          allow: [$gostd, github.com/goccy/go-yaml, github.com/nicksnyder/go-i18n/v2, golang.org/x/text]
        reply:
          files: ["${base-path}/commands/reply/*.go", "!$test"]
          allow: [$gostd, github.com/bwmarrin/discordgo]
        view:
          files: ["${base-path}/commands/view/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board
            - tttbot/commands/reply$
            - tttbot/internal/analysis$
            - tttbot/internal/arena$
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/locale$
            - tttbot/internal/notation$
            - tttbot/internal/plumbing/paging$
            - tttbot/internal/puzzle$
            - tttbot/internal/search$
            - github.com/bwmarrin/discordgo
        commands:
          files: ["${base-path}/commands/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board
            - tttbot/commands/
            - tttbot/internal/analysis$
            - tttbot/internal/arena$
            - tttbot/internal/discord$
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/locale$
            - tttbot/internal/notation$
            - tttbot/internal/jobs
            - tttbot/internal/outbox
            - tttbot/internal/play$
            - tttbot/internal/puzzle$
            - tttbot/internal/search$
            - tttbot/internal/store$
            - tttbot/storage$
            - github.com/bwmarrin/discordgo
            - golang.org/x/time
        bot:
          files: ["${base-path}/bot/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/commands/reply$
            - tttbot/internal/discord$
            - github.com/bwmarrin/discordgo
            - github.com/gorilla/websocket
            - golang.org/x/sync
            - golang.org/x/time
        discord:
          files: ["${base-path}/internal/discord/*.go", "!$test"]
          allow: [$gostd, tttbot/commands/reply$, github.com/bwmarrin/discordgo, github.com/sethvargo/go-retry, golang.org/x/time]
        config:
          files: ["${base-path}/internal/config/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/plumbing/textfile$, github.com/goccy/go-yaml]
        monitor:
          files: ["${base-path}/internal/monitor/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/plumbing/graceful$, github.com/prometheus/client_golang]
        backups:
          files: ["${base-path}/internal/backups/*.go", "!$test"]
          allow: [$gostd]
        doctor:
          files: ["${base-path}/internal/doctor/*.go", "!$test"]
          allow: [$gostd, tttbot/board, tttbot/bot$, tttbot/commands, tttbot/internal/discord$, tttbot/internal/emoji$, tttbot/internal/game$, tttbot/internal/locale$, github.com/bwmarrin/discordgo]
        local-games:
          files: ["${base-path}/internal/local/**/*.go", "!$test"]
          allow: [$gostd, tttbot/board, tttbot/internal/local/localgame$, tttbot/internal/local/savefile$, tttbot/internal/plumbing/textfile$, github.com/natefinch/atomic]
        plumbing:
          files: ["${base-path}/{internal/plumbing/*,migrations}/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/plumbing/graceful$, golang.org/x/text]
        demo: # It knows nothing of the game.
          files: ["${base-path}/internal/demo/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/fakediscord$, github.com/gorilla/websocket]
        fakediscord: # It shares no code with the bot that it checks.
          files: ["${base-path}/internal/fakediscord/*.go", "!$test"]
          allow: [$gostd, github.com/gorilla/websocket]

  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [errcheck] # After a commit, a deferred rollback is meant to fail.
        source: defer \w+\.Rollback\(\)

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [tttbot]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
