package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"time"
)

// scanning is how long a virus scanner may hold a new file, during which Windows refuses to rename it.
const scanning = 2 * time.Second

// Rename is os.Rename, tried again for a while on Windows.
func Rename(from, to string) error {
	var patience time.Duration
	if runtime.GOOS == "windows" {
		patience = scanning
	}
	return persist(patience, func() error { return os.Rename(from, to) })
}

func persist(patience time.Duration, try func() error) error {
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; ; pause = min(2*pause, 100*time.Millisecond) {
		if err := try(); err == nil || errors.Is(err, fs.ErrNotExist) || !time.Now().Before(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}
