package screen

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/system"
)

// chooser browses folders by keyboard or mouse. Fyne's own dialogs cannot be
// worked by keyboard, and its save dialog empties the file that is picked.
type chooser struct {
	// extensions are those of the files to list. With none, a folder is being chosen.
	extensions []string
	folder     string
	entries    []string // folders end in a separator
	path       *kit.Entry
	grid       *kit.Grid
	dialog     *kit.Dialog
	chosen     string
}

const separator = string(filepath.Separator)

// ChooseFile asks for an existing file. Any path can be typed; the list shows those with the given extensions.
func (h *Hub) ChooseFile(title string, extensions []string, chosen func(path string)) {
	h.choose(title, "Open", extensions, chosen)
}

// ChooseFolder asks for an existing folder.
func (h *Hub) ChooseFolder(title string, chosen func(path string)) {
	h.choose(title, "Use this folder", nil, chosen)
}

// Folder is where files are looked for and put at first: beside the event, or else among the user's documents.
func (h *Hub) Folder() string {
	if h.Desk != nil {
		return filepath.Dir(h.Desk.Path)
	}
	if documents, err := system.Documents.Path(); err == nil {
		if info, err := os.Stat(documents); err == nil && info.IsDir() {
			return documents
		}
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	return home
}

func (h *Hub) choose(title, ok string, extensions []string, chosen func(string)) {
	c := &chooser{extensions: extensions, path: kit.NewEntry("Type a path, or choose below")}
	c.grid = kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: c.entries[i], Bold: strings.HasSuffix(c.entries[i], separator)}}
	}, kit.Col{Share: 1})
	c.grid.Blank, c.grid.OnOpen = "This folder has nothing to choose", c.open
	c.grid.OnChoose = func(i int) { c.path.SetText(filepath.Join(c.folder, c.entries[i])) }
	c.path.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyDown {
			kit.Focus(c.grid)
		}
		return c.grid.Steer(key)
	}
	bar := []fyne.CanvasObject{kit.NewButton("Up", func() { c.show(filepath.Dir(c.folder)) })}
	for _, place := range places() {
		bar = append(bar, kit.NewButton(place[0], func() { c.show(place[1]) }))
	}
	body := kit.Column(c.path, kit.Grow(c.grid), kit.Flow(bar...))
	c.dialog = &kit.Dialog{Title: title, OK: ok, OnOK: c.accept, Width: 640, Height: 520, Body: body, OnClose: func() {
		if c.chosen != "" {
			chosen(c.chosen)
		}
	}}
	c.dialog.Show(h.Canvas())
	c.show(h.Folder())
}

// places gives the name and path of the home folders, and of each drive and stick.
func places() [][2]string {
	var candidates [][2]string
	if home, err := os.UserHomeDir(); err == nil {
		candidates = append(candidates, [2]string{"Home", home})
	}
	for _, folder := range []system.Folder{system.Desktop, system.Documents, system.Downloads} {
		if path, err := folder.Path(); err == nil {
			candidates = append(candidates, [2]string{string(folder), path})
		}
	}
	for letter := 'C'; letter <= 'Z' && separator == `\`; letter++ {
		candidates = append(candidates, [2]string{string(letter) + ":", string(letter) + `:\`})
	}
	for _, pattern := range []string{"/media/*/*", "/run/media/*/*", "/Volumes/*"} {
		mounts, _ := filepath.Glob(pattern) // The patterns are sound.
		for _, mount := range mounts[:min(len(mounts), 4)] {
			candidates = append(candidates, [2]string{filepath.Base(mount), mount})
		}
	}
	return slices.DeleteFunc(candidates, func(place [2]string) bool {
		info, err := os.Stat(place[1])
		return err != nil || !info.IsDir()
	})
}

func (c *chooser) show(folder string) {
	folder, err := filepath.Abs(folder)
	entries, errRead := os.ReadDir(folder)
	c.dialog.Refuse(cmp.Or(err, errRead))
	if err != nil || errRead != nil {
		return
	}
	var folders, files []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."), strings.HasPrefix(name, "~$"):
		case entry.IsDir():
			folders = append(folders, name+separator)
		case slices.Contains(c.extensions, strings.ToLower(filepath.Ext(name))):
			files = append(files, name)
		}
	}
	c.folder, c.entries = folder, slices.Concat(files, folders)
	c.grid.Fill(len(c.entries), -1)
	c.path.SetText(folder)
	c.path.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (c *chooser) open(i int) {
	path := filepath.Join(c.folder, c.entries[i])
	if strings.HasSuffix(c.entries[i], separator) {
		c.show(path)
	} else {
		c.path.SetText(path)
		c.dialog.Submit()
	}
}

func (c *chooser) accept() error {
	path := strings.Trim(c.path.Text, `" `)
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.folder, path)
	}
	switch info, err := os.Stat(path); {
	case err != nil:
		return errors.New("There is nothing at " + path + ".")
	case info.IsDir() && c.extensions != nil:
		c.show(path)
		return errors.New("That is a folder: choose a file in it.")
	case !info.IsDir() && c.extensions == nil:
		return errors.New("That is a file: choose a folder.")
	}
	c.chosen = path
	return nil
}

// FolderField is a field for a folder, with a button to browse for one.
func (h *Hub) FolderField(folder *kit.Entry) *fyne.Container {
	browse := kit.NewButton("Browse…", func() { h.ChooseFolder("Choose a folder", folder.SetText) })
	return kit.Row(kit.Grow(folder), browse)
}
