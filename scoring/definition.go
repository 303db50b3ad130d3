package scoring

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"muster/internal/say"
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
	if err := checkNesting(text); err != nil {
		return err
	}
	meta, err := toml.Decode(text, into)
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return fmt.Errorf("Line %d: %s.", fault.Position.Line, fault.Message)
	}
	if err != nil {
		return fmt.Errorf("%s.", say.Capital(strings.TrimPrefix(err.Error(), "toml: ")))
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		key := unknown[0]
		return fmt.Errorf("%s %q is not a key that Muster knows.", lineOf(text, key), key.String())
	}
	return nil
}

// lineOf finds a key by its text, since the decoder does not say where an unknown one stands.
// Each step of its path is sought from where the last was found, as the same word may be a proper key elsewhere.
func lineOf(text string, key toml.Key) string {
	lines, at := strings.Split(text, "\n"), 0
	for _, step := range key {
		pattern := regexp.MustCompile(`(^|[\s{,.\[])"?` + regexp.QuoteMeta(strings.ToValidUTF8(step, "")) + `"?\s*[=\].]`)
		found := slices.IndexFunc(lines[at:], pattern.MatchString)
		if found < 0 {
			return "Key"
		}
		at += found
	}
	return fmt.Sprintf("Line %d:", at+1)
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
