package setup

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/library"
	"muster/internal/say"
)

// loadPack asks for a file of definitions and reads it.
func loadPack(hub *screen.Hub, title string, loaded func(library.Pack)) {
	hub.ChooseFile(title, []string{library.Extension}, func(path string) {
		var pack library.Pack
		hub.Background("Reading "+filepath.Base(path), func() (err error) {
			pack, err = library.Read(path)
			return err
		}, func(err error) {
			if hub.Try(err) {
				loaded(pack)
			}
		})
	})
}

// load asks for a file that has one definition of a kind.
func load[T library.Definition](hub *screen.Hub, kind string, loaded func(T)) {
	loadPack(hub, "Load a "+kind, func(pack library.Pack) {
		all := library.All[T](pack)
		if len(all) != 1 {
			hub.Try(fmt.Errorf("The file has %s. Take it in under Event, Library, which keeps all that it has.",
				say.Count(len(all), kind, kind+"s")))
			return
		}
		loaded(all[0])
	})
}

// saveAs asks where to put a definition's file, and writes it. It replaces a file only at the second asking.
func saveAs(hub *screen.Hub, name string, encode func() (string, error)) {
	folder := kit.Filled(hub.Folder())
	file := kit.Filled(filepath.Base(desk.FreeName(filepath.Join(folder.Text, desk.FileName(name)+library.Extension))))
	warned := ""
	body := kit.Column(kit.Field("File name", file), kit.Field("Folder", hub.FolderField(folder)),
		note("Any Muster can take in the file, under Event, Library."))
	(&kit.Dialog{Title: "Save " + name + " to a file", Body: body, OK: "Save the file", Width: 600, OnOK: func() error {
		if strings.TrimSpace(file.Text) == "" {
			return errors.New("Give the file a name.")
		}
		path := filepath.Join(folder.Text, strings.TrimSpace(file.Text))
		if !strings.EqualFold(filepath.Ext(path), library.Extension) {
			path += library.Extension
		}
		if desk.FreeName(path) != path && warned != path {
			warned = path
			return fmt.Errorf("%s is there already. Save again to replace it, or choose another name.", filepath.Base(path))
		}
		text, err := encode()
		if err != nil {
			return err
		}
		return hub.After("Saved "+path, desk.SaveFile(path, []byte(text)))
	}}).Show(hub.Canvas())
}
