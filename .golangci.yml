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
    depguard:
      rules:
        scoring:
          files: ["**/scoring/*.go"]
          deny:
            - {pkg: muster/scoring/, desc: "a game imports scoring, never the reverse"}
        rules:
          files: ["**/scoring/**", "**/db/**", "**/reports/**"]
          deny:
            - {pkg: muster/app, desc: "the lower layers know nothing of the application"}
            - {pkg: muster/pairing, desc: "only the desk pairs"}
            - {pkg: muster/internal/pairing, desc: "only the desk pairs"}
        games:
          files: ["**/scoring/**", "**/pairing/**"]
          deny:
            - {pkg: muster/db, desc: "rules and pairing do no I/O"}
            - {pkg: muster/reports, desc: "rules and pairing do no I/O"}
        pairing:
          files: ["**/pairing/**"]
          deny:
            - {pkg: muster/scoring, desc: "pairing knows entrants, not games"}
            - {pkg: muster/app, desc: "pairing knows entrants, not games"}
        any-game:
          files: ["**/db/**", "**/reports/**", "**/desk/**", "!$test"]
          deny:
            - {pkg: muster/scoring/, desc: "games are reached through scoring.Game"}
        storage:
          files: ["**/db/**"]
          deny:
            - {pkg: muster/reports, desc: "db imports scoring alone"}
        reports:
          files: ["**/reports/**"]
          deny:
            - {pkg: muster/db, desc: "reports imports scoring alone"}
        no-window:
          files: ["**/scoring/**", "**/pairing/**", "**/db/**", "**/desk/**", "**/roster/**", "**/cli/**", "**/reports/**", "**/internal/form/**", "**/internal/view/**", "**/internal/web/**", "**/internal/say/**"]
          deny:
            - {pkg: fyne.io, desc: "only the window uses Fyne"}
        form:
          files: ["**/internal/form/**", "**/internal/games/**", "**/internal/say/**"]
          deny:
            - {pkg: muster/app, desc: "a form knows nothing of who draws it"}
            - {pkg: muster/db, desc: "a form does no I/O"}
            - {pkg: muster/reports, desc: "a form knows nothing of who draws it"}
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
        front-ends:
          files: ["**/gui/**", "**/cli/**", "**/web/**", "!$test"]
          deny:
            - {pkg: muster/db, desc: "storage is reached through the desk"}
            - {pkg: muster/pairing, desc: "pairing is reached through the desk"}
            - {pkg: muster/internal/pairing, desc: "pairing is reached through the desk"}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
