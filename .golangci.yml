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
        board-tools:
          files: ["${base-path}/{board/*,internal/notation,internal/symmetry,internal/diagram}/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/internal/symmetry$, tttbot/internal/diagram$, golang.org/x/image, golang.org/x/text/width]
        coach:
          files: ["${base-path}/internal/coach/**.go", "!$test"]
          allow: [$gostd, tttbot/board, tttbot/internal/coach$, tttbot/internal/diagram$, tttbot/internal/locale$]
        game:
          files: ["${base-path}/internal/game/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, tttbot/board/solver$, tttbot/internal/emoji$]
        life-cycles: # Pure values: no database, and no Discord.
          files: ["${base-path}/internal/{analysis,arena,puzzle,puzzle/generate,score,season,jobs/job,outbox/message}/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/internal/coach$
            - tttbot/internal/diagram$
            - tttbot/internal/game$
            - tttbot/internal/notation$
            - tttbot/internal/puzzle$
            - tttbot/internal/score$
            - tttbot/internal/symmetry$
            - golang.org/x/text/width
        effects:
          files: ["${base-path}/internal/effects/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/internal/arena$
            - tttbot/internal/game$
            - tttbot/internal/jobs/job$
            - tttbot/internal/outbox/message$
            - tttbot/internal/score$
        search:
          files: ["${base-path}/internal/search/*.go", "!$test"]
          allow: [$gostd, tttbot/board$, golang.org/x/sync]
        database: # They know nothing of the game.
          files: ["${base-path}/internal/{database,dbadmin}/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/internal/database$
            - tttbot/migrations$
            - github.com/gofrs/flock
            - github.com/jackc/pgx/v5
            - github.com/mattn/go-sqlite3
            - github.com/pressly/goose/v3
            - github.com/sethvargo/go-retry
            - golang.org/x/sync
        store: # It imports neither score nor effects, since it decides nothing.
          files: ["${base-path}/internal/store/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/internal/arena$
            - tttbot/internal/database$
            - tttbot/internal/game$
            - tttbot/internal/jobs/job$
            - tttbot/internal/outbox/message$
            - tttbot/internal/plumbing/paging$
            - tttbot/internal/puzzle$
            - tttbot/internal/season$
            - github.com/jackc/pgx/v5/pgconn
        storage:
          files: ["${base-path}/storage/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/database$, tttbot/internal/dbadmin$, tttbot/internal/store$]
        jobs:
          files: ["${base-path}/internal/jobs/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/jobs/job$, tttbot/internal/plumbing/workers$, tttbot/internal/store$]
        outbox:
          files: ["${base-path}/internal/outbox/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/commands/reply$
            - tttbot/internal/discord$
            - tttbot/internal/game$
            - tttbot/internal/outbox/message$
            - tttbot/internal/plumbing/workers$
            - tttbot/internal/store$
            - github.com/bwmarrin/discordgo
        play: # It does not call Discord.
          files: ["${base-path}/internal/play/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/internal/analysis$
            - tttbot/internal/arena$
            - tttbot/internal/coach$
            - tttbot/internal/effects$
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/jobs
            - tttbot/internal/outbox
            - tttbot/internal/puzzle$
            - tttbot/internal/search$
            - tttbot/internal/season$
            - tttbot/internal/store$
        locale:
          files: ["${base-path}/internal/locale/*.go", "!$test"]
          allow: [$gostd, golang.org/x/text]
        reply:
          files: ["${base-path}/commands/reply/*.go", "!$test"]
          allow: [$gostd, github.com/bwmarrin/discordgo]
        view:
          files: ["${base-path}/commands/view/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/commands/reply$
            - tttbot/internal/analysis$
            - tttbot/internal/arena$
            - tttbot/internal/coach
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/locale$
            - tttbot/internal/notation$
            - tttbot/internal/plumbing/paging$
            - tttbot/internal/puzzle$
            - tttbot/internal/score$
            - tttbot/internal/search$
            - tttbot/internal/season$
            - github.com/bwmarrin/discordgo
            - golang.org/x/text
        commands:
          files: ["${base-path}/commands/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/commands/
            - tttbot/internal/analysis$
            - tttbot/internal/arena$
            - tttbot/internal/coach$
            - tttbot/internal/diagram$
            - tttbot/internal/discord$
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/jobs
            - tttbot/internal/locale$
            - tttbot/internal/notation$
            - tttbot/internal/outbox
            - tttbot/internal/play$
            - tttbot/internal/puzzle$
            - tttbot/internal/search$
            - tttbot/internal/season$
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
            - tttbot/internal/plumbing/workers$
            - github.com/bwmarrin/discordgo
            - github.com/gorilla/websocket
            - golang.org/x/sync
            - golang.org/x/time
        discord:
          files: ["${base-path}/internal/discord/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/commands/reply$
            - github.com/bwmarrin/discordgo
            - github.com/gorilla/websocket
            - github.com/sethvargo/go-retry
            - golang.org/x/time
        config:
          files: ["${base-path}/internal/config/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/plumbing/textfile$, github.com/goccy/go-yaml, golang.org/x/sys]
        monitor:
          files: ["${base-path}/internal/monitor/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/plumbing/graceful$, github.com/prometheus/client_golang]
        backups:
          files: ["${base-path}/internal/backups/*.go", "!$test"]
          allow: [$gostd]
        doctor:
          files: ["${base-path}/internal/doctor/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/bot$
            - tttbot/commands
            - tttbot/internal/coach$
            - tttbot/internal/discord$
            - tttbot/internal/emoji$
            - tttbot/internal/game$
            - tttbot/internal/locale$
            - tttbot/internal/outbox/message$
            - github.com/bwmarrin/discordgo
        local-games:
          files: ["${base-path}/internal/local/**/*.go", "!$test"]
          allow:
            - $gostd
            - tttbot/board$
            - tttbot/board/solver$
            - tttbot/internal/coach
            - tttbot/internal/local/localgame$
            - tttbot/internal/local/savefile$
            - tttbot/internal/locale$
            - tttbot/internal/plumbing/
            - github.com/natefinch/atomic
        plumbing:
          files: ["${base-path}/{internal/plumbing/*,migrations}/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/plumbing/graceful$, golang.org/x/text]
        demo: # It knows nothing of the game.
          files: ["${base-path}/internal/demo/*.go", "!$test"]
          allow: [$gostd, tttbot/internal/fakediscord$, tttbot/internal/plumbing/doubletap$, github.com/gorilla/websocket]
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
