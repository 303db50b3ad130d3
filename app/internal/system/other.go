//go:build !windows

package system

import (
	"net/url"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
)

// Path gives where a folder is, if the user has it.
func (f Folder) Path() (string, error) {
	home, err := os.UserHomeDir()
	return filepath.Join(home, string(f)), err
}

// Open hands an absolute path to the program that opens it.
func Open(path string) error { return fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: path}) }
