// Package library holds an organiser's own games, scoring systems and scenarios: in a file that has one or several,
// and in a folder that outlasts the event.
package library

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"muster/internal/strict"
	"muster/internal/wholefile"
	"muster/scoring"
)

// Extension ends the name of a file of definitions.
const Extension = ".toml"

// largestPack is room for hundreds of definitions, and stops a file chosen by mistake from being read whole.
const largestPack = 1 << 20

// Pack is some definitions. Of two with the same kind and id, the later counts.
type Pack []Definition

// sharedFile is a pack as TOML.
type sharedFile struct {
	Games     []*scoring.GameDefinition `toml:"game,omitempty"`
	Systems   []*scoring.System         `toml:"system,omitempty"`
	Scenarios []*scoring.Scenario       `toml:"scenario,omitempty"`
}

// All gives the definitions of one kind.
func All[T Definition](p Pack) (all []T) {
	for i, d := range p {
		if one, ok := d.(T); ok && !slices.ContainsFunc(p[i+1:], Identify(d).Names) {
			all = append(all, one)
		}
	}
	return all
}

// Find gives the definition of one kind with an id, or nil.
func Find[T Definition](p Pack, id string) (found T) {
	for _, d := range p {
		if one, ok := d.(T); ok && Identify(d).ID == id {
			found = one
		}
	}
	return found
}

// TOML gives the pack as one file that Parse reads back.
func (p Pack) TOML() (string, error) {
	var out strings.Builder
	encoder := toml.NewEncoder(&out)
	encoder.Indent = ""
	err := encoder.Encode(sharedFile{All[*scoring.GameDefinition](p), All[*scoring.System](p), All[*scoring.Scenario](p)})
	if err == nil && out.Len() > largestPack {
		err = fmt.Errorf("Together they are over %d MB, which is more than Muster reads back.", largestPack>>20)
	}
	return out.String(), err
}

// Read reads a file of definitions. A refusal names the file.
func Read(path string) (Pack, error) {
	text, err := readText(path)
	if err != nil {
		return nil, fmt.Errorf("%s could not be read: %w.", path, wholefile.Cause(err))
	}
	pack, err := Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s was not loaded. %w", filepath.Base(path), err)
	}
	return pack, nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), largestPack+1))
	return string(text), errors.Join(err, file.Close())
}

// Parse reads one definition, or a shared file of several. It tells which by the keys at the top.
func Parse(text string) (Pack, error) {
	if len(text) > largestPack {
		return nil, fmt.Errorf("It is over %d MB, which is far more than any rules.", largestPack>>20)
	}
	var top map[string]any
	if err := strict.TOML(text, &top); err != nil {
		return nil, err
	}
	if len(top) == 0 {
		return nil, errors.New("It holds no scenario, scoring system or game.")
	}
	best := kinds[0]
	for _, kind := range kinds {
		if keysOf(kind.shape, top) > keysOf(best.shape, top) {
			best = kind
		}
	}
	if keysOf(reflect.TypeFor[sharedFile](), top) > keysOf(best.shape, top) {
		return parseShared(text)
	}
	d, err := best.parse(text)
	if err != nil {
		return nil, err
	}
	return Pack{d}, nil
}

// keysOf counts the keys of a table that a struct has.
func keysOf(shape reflect.Type, table map[string]any) (n int) {
	for _, key := range strict.Keys(shape, "toml") {
		if _, has := table[key.Name]; has {
			n++
		}
	}
	return n
}

func parseShared(text string) (Pack, error) {
	var file sharedFile
	if err := strict.TOML(text, &file); err != nil {
		return nil, err
	}
	for _, s := range file.Scenarios {
		if s.Rounding == "" {
			s.Rounding = scoring.RoundDown
		}
	}
	pack := slices.Concat(PackOf(file.Games...), PackOf(file.Systems...), PackOf(file.Scenarios...))
	for i, d := range pack {
		who := Identify(d)
		if _, err := copyOf(d); err != nil {
			return nil, fmt.Errorf("The %s %q is faulty. %w", who.Kind, who.ID, err)
		}
		if slices.ContainsFunc(pack[:i], who.Names) {
			return nil, fmt.Errorf("It has the %s %q twice.", who.Kind, who.ID)
		}
	}
	return pack, nil
}

// PackOf makes a pack of definitions of one kind.
func PackOf[T Definition](all ...T) (p Pack) {
	for _, d := range all {
		p = append(p, d)
	}
	return p
}
