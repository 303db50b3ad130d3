package library

import (
	"reflect"
	"slices"

	"muster/scoring"
)

// Definition is a *scoring.Scenario, a *scoring.System or a *scoring.GameDefinition.
type Definition interface {
	Validate() error
	TOML() (string, error)
}

// kind is what the library knows of one type of definition.
type kind struct {
	word  string
	shape reflect.Type
	parse func(string) (Definition, error)
	// naming points at a definition's id and name.
	naming func(Definition) (id, name *string)
}

func kindFor[T Definition](word string, parse func(string) (T, error), naming func(T) (id, name *string)) kind {
	return kind{
		word: word, shape: reflect.TypeFor[T]().Elem(),
		parse:  func(text string) (Definition, error) { return parse(text) },
		naming: func(d Definition) (id, name *string) { return naming(d.(T)) },
	}
}

// kinds starts with the one that a file is taken for when its keys do not tell.
var kinds = []kind{
	kindFor("scenario", scoring.ParseScenario, func(s *scoring.Scenario) (_, _ *string) { return &s.ID, &s.Name }),
	kindFor("system", scoring.ParseSystem, func(s *scoring.System) (_, _ *string) { return &s.ID, &s.Name }),
	kindFor("game", scoring.ParseGame, func(g *scoring.GameDefinition) (_, _ *string) { return &g.ID, &g.Name }),
}

func kindOf(d Definition) kind {
	return kinds[slices.IndexFunc(kinds, func(k kind) bool { return k.shape == reflect.TypeOf(d).Elem() })]
}

// Identity is what a definition is and what it is called.
type Identity struct{ Kind, ID, Name string }

// Identify gives a definition's identity.
func Identify(d Definition) Identity {
	k := kindOf(d)
	id, name := k.naming(d)
	return Identity{k.word, *id, *name}
}

// Names reports whether a definition has this kind and id.
func (i Identity) Names(d Definition) bool {
	other := Identify(d)
	return other.Kind == i.Kind && other.ID == i.ID
}

// Same reports whether two definitions say the same.
func Same(a, b Definition) bool {
	textA, errA := a.TOML()
	textB, errB := b.TOML()
	return errA == nil && errB == nil && textA == textB
}

// copyOf gives a definition as it will be read back from a file of its own.
func copyOf(d Definition) (Definition, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	text, err := d.TOML()
	if err != nil {
		return nil, err
	}
	return kindOf(d).parse(text)
}
