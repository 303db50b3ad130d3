// Muster runs a wargame tournament: players, pairings, scores and standings.
package main

import (
	_ "embed"
	"os"

	"muster/app"
)

//go:embed FyneApp.toml
var manifest string

func main() { os.Exit(app.Main(manifest)) }
