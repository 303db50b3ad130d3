package setup

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/wholefile"
)

const (
	definitionExtension = ".toml"
	// mostRead is far more than any definition, so that a huge file chosen by mistake is refused without being read whole.
	mostRead = 1 << 20
)

// load asks for a definition's file and reads it.
func load[T any](host *screen.Host, title string, parse func(string) (*T, error), loaded func(*T)) {
	host.ChooseFile(title, []string{definitionExtension}, func(path string) {
		var definition *T
		host.Background("Reading "+filepath.Base(path), func() error {
			text, err := readText(path)
			if err != nil {
				return fmt.Errorf("%s could not be read: %w.", path, wholefile.Cause(err))
			}
			if definition, err = parse(text); err != nil {
				return fmt.Errorf("%s was not loaded. %w", filepath.Base(path), err)
			}
			return nil
		}, func(err error) {
			if host.Try(err) {
				loaded(definition)
			}
		})
	})
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(file, mostRead))
	return string(text), errors.Join(err, file.Close())
}

// saveAs asks where to put a definition's file, and writes it. It replaces a file only at the second asking.
func saveAs(host *screen.Host, name string, encode func() (string, error)) {
	folder := kit.Filled(host.Folder())
	file := kit.Filled(filepath.Base(desk.FreeName(filepath.Join(folder.Text, desk.FileName(name)+definitionExtension))))
	warned := ""
	body := kit.Column(kit.Field("File name", file), kit.Field("Folder", host.FolderField(folder)),
		note("Any Muster can load the file, under Event, Rules."))
	(&kit.Dialog{Title: "Save " + name + " to a file", Body: body, OK: "Save the file", Width: 600, OnOK: func() error {
		if strings.TrimSpace(file.Text) == "" {
			return errors.New("Give the file a name.")
		}
		path := filepath.Join(folder.Text, strings.TrimSpace(file.Text))
		if !strings.EqualFold(filepath.Ext(path), definitionExtension) {
			path += definitionExtension
		}
		if desk.FreeName(path) != path && warned != path {
			warned = path
			return fmt.Errorf("%s is there already. Save again to replace it, or choose another name.", filepath.Base(path))
		}
		text, err := encode()
		if err != nil {
			return err
		}
		return host.After("Saved "+path, desk.SaveFile(path, []byte(text)))
	}}).Show(host.Canvas())
}
