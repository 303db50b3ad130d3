package scoring

import (
	"bytes"
	"fmt"
	"io/fs"

	"github.com/BurntSushi/toml"

	"muster/internal/strict"
)

const maxDefinition = 64 << 10

// ParseScenario reads and checks a scenario's TOML. A refusal names the place.
func ParseScenario(text string) (*Scenario, error) {
	s := &Scenario{Rounding: RoundDown}
	if err := decode(text, s); err != nil {
		return nil, err
	}
	return s, s.Validate()
}

// ParseSystem reads and checks a scoring system's TOML. A refusal names the place.
func ParseSystem(text string) (*System, error) {
	s := new(System)
	if err := decode(text, s); err != nil {
		return nil, err
	}
	return s, s.Validate()
}

// TOML gives the scenario as a file that ParseScenario reads back.
func (s *Scenario) TOML() (string, error) { return encode(s) }

// TOML gives the system as a file that ParseSystem reads back.
func (s *System) TOML() (string, error) { return encode(s) }

func decode[T Scenario | System | GameDefinition](text string, into *T) error {
	if len(text) > maxDefinition {
		return fmt.Errorf("A definition is at most %d KB, and this is %d.", maxDefinition>>10, len(text)>>10)
	}
	return strict.TOML(text, into)
}

func encode[T Scenario | System | GameDefinition](definition *T) (string, error) {
	var out bytes.Buffer
	encoder := toml.NewEncoder(&out)
	encoder.Indent = ""
	err := encoder.Encode(definition)
	return out.String(), err
}

// MustLoad reads the definitions that a game embeds, from scenarios/*.toml and systems/*.toml.
// They are part of the program and its tests read every one, so a faulty one is a panic, as with regexp.MustCompile.
func MustLoad(files fs.FS) ([]*Scenario, []*System) {
	return mustParseAll(files, "scenarios", ParseScenario), mustParseAll(files, "systems", ParseSystem)
}

func mustParseAll[T any](files fs.FS, folder string, parse func(string) (*T, error)) []*T {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		panic(err)
	}
	all := make([]*T, len(entries))
	for i, entry := range entries {
		text, err := fs.ReadFile(files, folder+"/"+entry.Name())
		if err == nil {
			all[i], err = parse(string(text))
		}
		if err != nil {
			panic(fmt.Errorf("built-in %s: %w", entry.Name(), err))
		}
	}
	return all
}
