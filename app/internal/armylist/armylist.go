// Package armylist reads army lists from text files, and finds whose each is by its file's name.
package armylist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"muster/internal/say"
	"muster/internal/wholefile"
	"muster/scoring"
)

// Extensions are those of the files in a folder that are taken for lists.
var Extensions = []string{".txt", ".text", ".md"}

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", "    ")
	errNotText  = errors.New("It is not plain text. Copy the list from it, and paste that.")
	errTooLarge = fmt.Errorf("It is over %d kB, which is the most for a list.", scoring.MaxList/1000)
)

// Tidy keeps a list's lines and their indents, and drops what cannot be shown.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if r != '\n' && unicode.IsControl(r) {
			return -1
		}
		return r
	}, lineEnds.Replace(text))
	return strings.TrimLeft(strings.TrimRightFunc(text, unicode.IsSpace), "\n")
}

// Decode reads a file in UTF-8, in UTF-16 with its mark, or else in Windows-1252.
func Decode(file []byte) (string, error) {
	file, _, err := transform.Bytes(utf.BOMOverride(transform.Nop), file)
	rich := bytes.HasPrefix(file, []byte("%PDF")) || bytes.HasPrefix(file, []byte(`{\rtf`))
	if err != nil || rich || bytes.ContainsRune(file, 0) {
		return "", errNotText
	}
	if !utf8.Valid(file) {
		if file, err = charmap.Windows1252.NewDecoder().Bytes(file); err != nil {
			return "", errNotText
		}
	}
	text := Tidy(string(file))
	switch {
	case text == "":
		return "", errors.New("It is empty.")
	case len(text) > scoring.MaxList:
		return "", errTooLarge
	}
	return text, nil
}

// Read gives the list in a file.
func Read(path string) (string, error) {
	// UTF-16 takes two bytes for most letters.
	const most = 2*scoring.MaxList + 2
	file, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("It could not be read: %w.", wholefile.Cause(err))
	}
	data, err := io.ReadAll(io.LimitReader(file, most+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return "", fmt.Errorf("It could not be read: %w.", wholefile.Cause(err))
	}
	if len(data) > most {
		return "", errTooLarge
	}
	return Decode(data)
}

// File is what became of one file in a folder.
type File struct {
	Name string `json:"file"`
	// Player is 0 for a file that is left out, and Fault then says why.
	Player scoring.PlayerID `json:"-"`
	Owner  string           `json:"player,omitempty"`
	Fault  string           `json:"left_out,omitempty"`
	Text   string           `json:"-"`
}

// Folder reads the files of a folder. A player takes one file, and a pair one or two.
func Folder(e *scoring.Event, folder string) ([]File, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("%s could not be read: %w.", folder, wholefile.Cause(err))
	}
	files, count, known := []File{}, map[scoring.PlayerID]int{}, namesOf(e)
	for _, entry := range entries {
		if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		f := File{Name: entry.Name()}
		if err := f.read(folder, known); err != nil {
			f = File{Name: f.Name, Fault: err.Error()}
		}
		files = append(files, f)
		count[f.Player]++
	}
	for i, f := range files {
		if n := count[f.Player]; f.Player != 0 && n > max(len(e.Fielded(e.Player(f.Player))), 1) {
			files[i] = File{Name: f.Name, Fault: fmt.Sprintf("%d files are named after %s.", n, f.Owner)}
		}
	}
	return files, nil
}

func (f *File) read(folder string, known []name) error {
	extension := filepath.Ext(f.Name)
	if !slices.Contains(Extensions, strings.ToLower(extension)) {
		return errNotText
	}
	owner, err := ownerOf(strings.TrimSuffix(f.Name, extension), known)
	if err != nil {
		return err
	}
	f.Player, f.Owner = owner.ID, owner.Name
	f.Text, err = Read(filepath.Join(folder, f.Name))
	return err
}

// name is one that an entry goes by.
type name struct {
	words  []string
	player *scoring.Player
}

func namesOf(e *scoring.Event) (all []name) {
	for i := range e.Players {
		all = append(all, name{wordsOf(e.Players[i].Name), &e.Players[i]})
	}
	for _, m := range e.Members {
		all = append(all, name{wordsOf(m.Name), e.Player(m.Player)})
	}
	return slices.DeleteFunc(all, func(n name) bool { return len(n.words) == 0 })
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(say.Plain(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func hasAll(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(w string) bool { return !slices.Contains(words, w) })
}

// ownerOf wants a whole name in the title. Where "Sam Reed" and "Sam Reed (Oak)" both fit, the longer is meant.
func ownerOf(title string, known []name) (*scoring.Player, error) {
	words := wordsOf(title)
	fitting := slices.DeleteFunc(slices.Clone(known), func(n name) bool {
		return !hasAll(words, n.words) && !slices.Contains(words, strings.Join(n.words, ""))
	})
	var owner *scoring.Player
	for _, n := range fitting {
		longer := func(other name) bool { return len(other.words) > len(n.words) && hasAll(other.words, n.words) }
		if slices.ContainsFunc(fitting, longer) {
			continue
		}
		if owner != nil && owner != n.player {
			return nil, fmt.Errorf("Its name fits both %s and %s.", owner.Name, n.player.Name)
		}
		owner = n.player
	}
	if owner == nil {
		return nil, errors.New("No player's whole name is in its name.")
	}
	return owner, nil
}
