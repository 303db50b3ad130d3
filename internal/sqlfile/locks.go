package sqlfile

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

// HoldingLocks runs work, which may have SQLite take locks.
func HoldingLocks(work func() error) error {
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

// CloseKeepingLocks closes a file that was only read, as soon as that is safe.
func CloseKeepingLocks(file *os.File) {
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

// Parked counts the files that are waiting to be closed.
func Parked() int {
	locks.Lock()
	defer locks.Unlock()
	return len(locks.parked)
}
