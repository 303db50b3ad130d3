version: "2"
run:
  build-tags: [ci]
  allow-parallel-runners: true
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, gocyclo, lll, misspell, nilerr, revive, rowserrcheck, unconvert, unparam]
  settings:
    gocyclo:
      min-complexity: 15
    lll:
      line-length: 120
      tab-width: 1
    misspell:
      locale: UK
      mode: restricted
      # A dialog is a window, and Color is a name of Fyne's.
      ignore-rules: [dialogs, color]
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    staticcheck:
      # Errors are whole sentences for organisers, so they start with a capital and end with a stop.
      checks: [all, -ST1005]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
    # A rule covers all but its exceptions wherever it can, so that a new package is held to it too.
    depguard:
      rules:
        application:
          files: ["$all", "!**/app/internal/**", "!**/app/*.go", "!**/main.go"]
          deny:
            - {pkg: muster/app, desc: "the lower layers know nothing of the application"}
        fyne:
          files: ["$all", "!**/internal/gui/**", "!**/internal/system/**", "!**/app/app.go", "!**/packaging/**"]
          deny:
            - {pkg: fyne.io, desc: "only the window uses Fyne"}
        window:
          files: ["**/app/internal/**", "!**/internal/gui/**", "!$test"]
          deny:
            - {pkg: muster/app/internal/gui, desc: "only Main starts the window"}
        commands:
          files: ["**/app/internal/**", "!$test"]
          deny:
            - {pkg: muster/app/internal/cli, desc: "only Main runs the commands"}
        drawing:
          files: ["**/app/internal/**", "!**/internal/gui/**", "!**/internal/cli/**", "!**/internal/web/**", "!$test"]
          deny:
            - {pkg: muster/app/internal/web, desc: "only the window and the commands serve phones"}
            - {pkg: muster/app/internal/view, desc: "a view is made from the desk, never the reverse"}
        storage:
          files: ["$all", "!**/internal/desk/**", "!**/league/season/**", "!**/internal/cuttest/**", "!$test"]
          deny:
            - {pkg: muster/db, desc: "storage is reached through the desk"}
        pairs:
          files: ["$all", "!**/internal/desk/**", "!**/pairing/**", "!$test"]
          deny:
            - {pkg: muster/pairing, desc: "only the desk pairs"}
            - {pkg: muster/internal/pairing, desc: "only the desk pairs"}
        pairing:
          files: ["**/pairing/**"]
          deny:
            - {pkg: muster/scoring, desc: "pairing knows entrants, not games"}
        exports:
          files: ["$all", "!**/app/internal/**", "!**/reports/**", "!$test"]
          deny:
            - {pkg: muster/reports, desc: "what is exported knows nothing of its writers"}
            - {pkg: muster/internal/reports, desc: "what is exported knows nothing of its writers"}
        any-game:
          files:
            - $all
            - "!**/mordheim/**"
            - "!**/catacombs/**"
            - "!**/ritual/**"
            - "!**/internal/games/**"
            - "!**/internal/enlist/**"
            - "!**/cli/mordheim.go"
            - "!$test"
          deny:
            - {pkg: muster/scoring/mordheim, desc: "games are reached through scoring.Game"}
            - {pkg: muster/scoring/catacombs, desc: "games are reached through scoring.Game"}
            - {pkg: muster/scoring/ritual, desc: "games are reached through scoring.Game"}
        league:
          files: ["**/internal/league/*.go", "!$test"]
          deny:
            - {pkg: muster/app, desc: "a league's arithmetic knows neither its file nor the desk"}
        kit:
          files: ["**/gui/kit/**", "!$test"]
          deny:
            - {pkg: muster/app, desc: "the kit knows nothing of events"}
            - {pkg: muster/scoring, desc: "the kit knows nothing of events"}
        players-see:
          files: ["**/gui/public/**", "**/gui/projector/**", "!**/gui/public/whatif.go", "!$test"]
          deny:
            - {pkg: muster/app/internal/desk, desc: "what players see comes from view alone"}
            - {pkg: muster/scoring, desc: "what players see comes from view alone"}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
