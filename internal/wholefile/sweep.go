package wholefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// abandoned is how old a temporary file must be for its writer to be dead.
const abandoned = 10 * time.Minute

// Sweep removes the temporary files that killed programs left in a folder.
func Sweep(folder string) error {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	for _, entry := range entries {
		temporary, _ := filepath.Match(Pattern+"*", entry.Name()) // The pattern is sound.
		if !temporary {
			continue
		}
		if info, gone := entry.Info(); gone == nil && time.Since(info.ModTime()) > abandoned {
			err = errors.Join(err, os.RemoveAll(filepath.Join(folder, entry.Name())))
		}
	}
	if err != nil {
		return fmt.Errorf("An unfinished copy in %s could not be removed: %w.", folder, Cause(err))
	}
	return nil
}
