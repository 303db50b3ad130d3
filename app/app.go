// Package app puts Muster together: the games, the commands and the window.
package app

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"muster/app/internal/cli"
	"muster/app/internal/console"
	"muster/app/internal/crash"
	"muster/app/internal/desk"
	"muster/app/internal/display"
	"muster/app/internal/gui"
	_ "muster/app/internal/locale" // Fyne needs a language before its own packages are initialised.
	"muster/internal/games"
)

// Main opens the window or runs the command that the program's arguments name, and gives the exit status.
// manifest is the text of FyneApp.toml, which an installed program cannot find on disk.
func Main(manifest string) int {
	restoreCollector := paceCollector()
	stderr := console.Attach()
	metadata, err := readManifest(manifest)
	if err != nil {
		fmt.Fprintln(stderr, err)
		return cli.Refused
	}
	var status int
	err = crash.Guard(metadata.Version, func() {
		m := desk.Muster{Games: games.All(), Now: time.Now}
		if folder, err := os.UserConfigDir(); err == nil {
			m.LibraryPath = filepath.Join(folder, "muster", "library")
		}
		status = cli.Program{
			Muster: m, Version: metadata.Version, In: os.Stdin, Out: os.Stdout, Err: stderr,
			Window: func(path string, viewOnly bool) error {
				restoreCollector()
				if err := display.Prepare(); err != nil {
					return err
				}
				log.SetOutput(crash.WindowLog())
				return gui.Run(m, gui.Options{Path: path, ViewOnly: viewOnly, Metadata: metadata})
			},
		}.Run(os.Args[1:])
	})
	if _, crashed := errors.AsType[*crash.Error](err); crashed {
		fmt.Fprintln(stderr, err)
		return cli.Refused
	}
	if err != nil {
		fmt.Fprintf(stderr, "Warning: An empty crash log could not be removed: %v.\n", err)
	}
	return status
}

func readManifest(text string) (fyne.AppMetadata, error) {
	var manifest struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(text, &manifest); err != nil {
		return fyne.AppMetadata{}, fmt.Errorf("This Muster was built with a faulty FyneApp.toml: %w.", err)
	}
	d := manifest.Details
	return fyne.AppMetadata{
		ID: d.ID, Name: d.Name, Version: d.Version, Build: d.Build, Release: true, Migrations: manifest.Migrations,
	}, nil
}
