package desk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"muster/db"
	"muster/internal/reports"
	"muster/internal/say"
	"muster/internal/wholefile"
)

// ErrInUse refuses to replace a file that another program has open, or that is read-only.
var ErrInUse = errors.New("is open in another program, or is read-only")

// Export writes a report, whole or not at all. With no format in the request it goes by the extension.
func (d *Desk) Export(path string, request reports.Request) (warnings []string, err error) {
	if err := checkTarget(path); err != nil {
		return nil, err
	}
	if request.Format == "" {
		request.Format = reports.Format(strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")))
	}
	report, warnings, err := d.Report(request)
	if err != nil {
		return nil, err
	}
	return warnings, SaveFile(path, report)
}

// Report makes a report without saving it.
func (d *Desk) Report(request reports.Request) (file []byte, warnings []string, err error) {
	s, err := d.Snapshot()
	if err != nil {
		return nil, nil, err
	}
	request.Now = d.Now()
	var report bytes.Buffer
	if request.Report == reports.Poster || request.Report == reports.Cards {
		warnings, err = d.writeHandout(&report, request)
	} else {
		warnings, err = reports.Write(&report, s.Event, request)
	}
	return report.Bytes(), warnings, err
}

// SaveFile writes any file that is not an event, whole or not at all. It never replaces an event.
func SaveFile(path string, content []byte) error {
	if err := checkTarget(path); err != nil {
		return err
	}
	err := wholefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
	if _, renaming := errors.AsType[*os.LinkError](err); renaming {
		// Windows refuses to replace a file that is open.
		return inUse(path)
	}
	if err != nil {
		return fmt.Errorf("%s could not be written: %w.", path, wholefile.Cause(err))
	}
	return nil
}

func inUse(path string) error {
	return classify(FileInUse, say.Subject{},
		fmt.Errorf("%s %w. Close it, or use another name such as %s.", path, ErrInUse, filepath.Base(FreeName(path))))
}

func checkTarget(path string) error {
	if strings.HasPrefix(strings.ToLower(filepath.Ext(path)), Extension) ||
		db.IsEvent(strings.TrimSuffix(path, "-journal")) {
		return refuse(WrongFile,
			"%s is an event file or is named like one, and Muster never overwrites an event. Choose another name.", path)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("%s could not be written: %w.", path, wholefile.Cause(err))
	case info.Mode().Type()&^fs.ModeIrregular != 0: // A file in the cloud is irregular on Windows.
		return refuse(WrongFile, "%s is a folder or a device, not a file. Choose another name.", path)
	case info.Mode().Perm()&0o200 == 0:
		return inUse(path)
	}
	// Excel and LibreOffice each keep a lock file beside a document that they have open.
	folder, name := filepath.Split(path)
	for _, lock := range []string{"~$" + name, ".~lock." + name + "#"} {
		if _, err := os.Lstat(filepath.Join(folder, lock)); err == nil {
			return inUse(path)
		}
	}
	return nil
}

// FreeName gives path if nothing has that name, and otherwise the first of "name 2", "name 3" and so on that is free.
func FreeName(path string) string {
	extension := filepath.Ext(path)
	for name, n := path, 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s %d%s", strings.TrimSuffix(path, extension), n, extension)
	}
}

// FileName makes a name that every system's files can have.
func FileName(name string) string {
	name = strings.Trim(say.Tidy(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) {
			return ' '
		}
		return r
	}, name)), ". ")
	if runes := []rune(name); len(runes) > 50 {
		name = strings.TrimRight(string(runes[:50]), ". ")
	}
	// Windows keeps some names for devices, whatever follows the dot.
	stem, _, _ := strings.Cut(strings.ToUpper(name), ".")
	if device := strings.TrimRight(stem, "0123456789"); name == "" ||
		len(stem) <= 4 && slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "COM", "LPT"}, device) {
		return strings.TrimSpace("Event " + name)
	}
	return name
}
