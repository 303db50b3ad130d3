package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"muster/internal/wholefile"
	"muster/scoring"
)

// Folder is a library on disk, with a file for each definition. With no Path it is empty, and takes nothing.
type Folder struct {
	Path string
	// Games have the built-in ids, which no entry may take.
	Games []scoring.Game
}

// Entry is one file of a library.
type Entry struct {
	File string
	// Definition is nil, and Fault says why, when the file is damaged or clashes.
	Definition Definition
	Fault      error
}

// Usable gives the definitions of the entries that have no fault.
func Usable(entries []Entry) (p Pack) {
	for _, entry := range entries {
		if entry.Fault == nil {
			p = append(p, entry.Definition)
		}
	}
	return p
}

// List reads every entry. It changes no file.
func (f Folder) List() (all []Entry, err error) {
	if f.Path == "" {
		return nil, nil
	}
	files, err := os.ReadDir(f.Path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("The library at %s could not be read: %w.", f.Path, wholefile.Cause(err))
	}
	for _, file := range files {
		if !file.IsDir() && strings.EqualFold(filepath.Ext(file.Name()), Extension) {
			d, fault := f.read(file.Name(), all)
			all = append(all, Entry{file.Name(), d, fault})
		}
	}
	return all, nil
}

func (f Folder) read(file string, earlier []Entry) (Definition, error) {
	pack, err := Read(filepath.Join(f.Path, file))
	if err != nil {
		return nil, err
	}
	if len(pack) != 1 {
		return nil, fmt.Errorf("%s holds %d definitions. Take it in as a file, and then remove it.", file, len(pack))
	}
	who := Identify(pack[0])
	if f.BuiltIn(who) {
		return nil, fmt.Errorf("%s has the id %q, as a built-in %s does.", file, who.ID, who.Kind)
	}
	if i := holder(earlier, who); i >= 0 {
		return nil, fmt.Errorf("%s has the id %q, as %s does.", file, who.ID, earlier[i].File)
	}
	return pack[0], nil
}

func holder(entries []Entry, who Identity) int {
	return slices.IndexFunc(entries, func(e Entry) bool { return e.Fault == nil && who.Names(e.Definition) })
}

// BuiltIn reports whether Muster comes with a definition of this kind and id.
func (f Folder) BuiltIn(who Identity) bool {
	return slices.ContainsFunc(f.Games, func(game scoring.Game) bool {
		p := game.Profile()
		builtIn := slices.Concat(PackOf(p.Scenarios...), PackOf(p.Systems...), Pack{&scoring.GameDefinition{ID: p.ID}})
		return slices.ContainsFunc(builtIn, who.Names)
	})
}

// Add keeps definitions and replaces none: one whose id is taken gets a number, and a note says so.
func (f Folder) Add(pack Pack) (notes []string, err error) {
	entries, err := f.List()
	if err != nil {
		return nil, err
	}
	for _, d := range pack {
		own, err := copyOf(d)
		if err != nil {
			return notes, err
		}
		kept := f.number(own, entries)
		was, now := Identify(d), Identify(own)
		if now != was {
			notes = append(notes, fmt.Sprintf("The id of the %s %s is taken, so it is kept as %s, with the id %q.",
				was.Kind, was.Name, now.Name, now.ID))
		}
		if kept {
			continue
		}
		if err := f.write(own); err != nil {
			return notes, err
		}
		entries = append(entries, Entry{Definition: own})
	}
	return notes, nil
}

// number renames a definition until its id is free, or is that of an entry which says the same, and reports the latter.
func (f Folder) number(d Definition, entries []Entry) (kept bool) {
	const longestStem = 54
	was := Identify(d)
	id, name := kindOf(d).naming(d)
	for n := 2; ; n++ {
		i := holder(entries, Identify(d))
		if i < 0 && !f.BuiltIn(Identify(d)) || i >= 0 && Same(entries[i].Definition, d) {
			return i >= 0
		}
		*id, *name = fmt.Sprint(was.ID[:min(len(was.ID), longestStem)], "-", n), fmt.Sprint(was.Name, " ", n)
	}
}

// Replace keeps a definition in place of the entry in a file, which is removed once the new one is safe.
func (f Folder) Replace(file string, d Definition) error {
	if err := f.write(d); err != nil {
		return err
	}
	return f.Remove(file)
}

func (f Folder) write(d Definition) error {
	if f.Path == "" {
		return errors.New("This computer has no folder for the user's settings, so there is no library.")
	}
	if err := d.Validate(); err != nil {
		return err
	}
	text, err := d.TOML()
	if err == nil {
		err = os.MkdirAll(f.Path, 0o755)
	}
	if err == nil {
		who := Identify(d)
		err = wholefile.Write(freePath(f.Path, who.Kind+"-"+who.ID), func(w io.Writer) error {
			_, err := io.WriteString(w, text)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("The library at %s could not be written: %w.", f.Path, wholefile.Cause(err))
	}
	return nil
}

// Remove moves an entry's file to the folder "removed", from where it can be taken in again.
func (f Folder) Remove(file string) error {
	bin := filepath.Join(f.Path, "removed")
	err := os.MkdirAll(bin, 0o755)
	if err == nil {
		err = os.Rename(filepath.Join(f.Path, file), freePath(bin, strings.TrimSuffix(file, filepath.Ext(file))))
	}
	if err != nil {
		return fmt.Errorf("%s could not be removed: %w.", file, wholefile.Cause(err))
	}
	return nil
}

func freePath(folder, stem string) string {
	path := filepath.Join(folder, stem+Extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprint(stem, " ", n, Extension))
	}
}
