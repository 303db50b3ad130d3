// Package wholefile writes files whole or not at all: into a temporary file
// beside the target, which takes the target's name once it is safely on disk.
package wholefile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Pattern matches the temporary files, which a killed process may leave behind.
const Pattern = ".muster-*.tmp"

// Write fills a file through a writer, replacing any that is there.
func Write(path string, fill func(io.Writer) error) error {
	return Replace(path, func(temp string) error { return fillWith(temp, fill) })
}

func fillWith(temp string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(temp, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Close())
}

// Copy copies a file, replacing any that is there.
func Copy(from, to string) error {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	return Replace(to, func(temp string) error { return Fill(temp, from) })
}

// Fill copies a file into the temporary file of Replace or Create.
func Fill(temp, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(fillWith(temp, func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	}), source.Close())
}

// Replace has build fill an empty temporary file, which then replaces path.
func Replace(path string, build func(temp string) error) error {
	return place(path, build, Rename)
}

// Create is Replace, but fails with fs.ErrExist when path is taken.
func Create(path string, build func(temp string) error) error {
	return place(path, build, func(temp, path string) error {
		if err := os.Link(temp, path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
		// FAT, as on USB sticks, has no links: claim the name first.
		claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return err
		}
		if err := errors.Join(claim.Close(), Rename(temp, path)); err != nil {
			return errors.Join(err, os.Remove(path))
		}
		return nil
	})
}

func place(path string, build func(string) error, name func(temp, path string) error) (err error) {
	// Unlike os.CreateTemp, this leaves the permissions to the user's umask.
	temp := filepath.Join(filepath.Dir(path), strings.Replace(Pattern, "*", rand.Text()[:12], 1))
	file, err := os.OpenFile(temp, os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() {
		if left := os.Remove(temp); !errors.Is(left, fs.ErrNotExist) {
			err = errors.Join(err, left)
		}
	}()
	if old, err := os.Stat(path); err == nil {
		// A private file stays private. Some file systems have no permissions to set, and the file is sound without them.
		_ = file.Chmod(old.Mode().Perm() | 0o600)
	}
	if err := file.Close(); err != nil {
		return err
	}
	if err := build(temp); err != nil {
		return err
	}
	if file, err = os.OpenFile(temp, os.O_RDWR, 0); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := name(temp, path); err != nil {
		return err
	}
	// This makes the new name outlast a power cut.
	// Windows and some file systems cannot do it, and the file is in place either way.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// Cause gives the system's reason for a failure without the name of the temporary file.
func Cause(err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.Err
	}
	if fault, ok := errors.AsType[*os.LinkError](err); ok {
		return fault.Err
	}
	return err
}
