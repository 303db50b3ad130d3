package sqlfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
)

// Header is what the start of a file says. It is zero for a file that is not SQLite's.
type Header struct {
	Application uint32
	Version     int
	// Writes is SQLite's count of them.
	Writes uint32
}

// ErrSpecial says that a path names no ordinary file.
var ErrSpecial = errors.New("it is a folder or a device")

// special are the kinds of file that hold no data. A file in the cloud is irregular on Windows, and may well hold some.
const special = fs.ModeType &^ fs.ModeIrregular

// ReadHeader does without SQLite, so that a file that is not ours is never opened as a database.
func ReadHeader(path string) (Header, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && info.Mode()&special != 0 {
		return Header{}, ErrSpecial
	}
	file, err := os.Open(path)
	if err != nil {
		return Header{}, err
	}
	defer CloseKeepingLocks(file)
	start, err := io.ReadAll(io.LimitReader(file, 100))
	if err != nil || len(start) < 100 || !bytes.HasPrefix(start, []byte("SQLite format 3\x00")) {
		return Header{}, err
	}
	at := func(offset int) uint32 { return binary.BigEndian.Uint32(start[offset:]) }
	return Header{Application: at(68), Version: int(at(60)), Writes: at(24)}, nil
}
