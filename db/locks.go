package db

import (
	"os"
	"runtime"
	"sync"
)

// On Unix, closing any descriptor of a file gives up every lock that the process has on it, SQLite's included.
// So a file that was read without SQLite stays open until no connection can be holding a lock.
var locks struct {
	sync.Mutex
	holders int
	parked  []*os.File
}

// holdingLocks runs work, which may have SQLite take locks.
func holdingLocks(work func() error) error {
	locks.Lock()
	locks.holders++
	locks.Unlock()
	defer func() {
		locks.Lock()
		defer locks.Unlock()
		locks.holders--
		closeParked()
	}()
	return work()
}

// closeKeepingLocks closes a file that was only read, as soon as that is safe.
func closeKeepingLocks(file *os.File) {
	locks.Lock()
	defer locks.Unlock()
	locks.parked = append(locks.parked, file)
	closeParked()
}

func closeParked() {
	if locks.holders > 0 && runtime.GOOS != "windows" {
		return
	}
	for _, file := range locks.parked {
		_ = file.Close() // Nothing was written, so nothing can be lost.
	}
	locks.parked = nil
}
