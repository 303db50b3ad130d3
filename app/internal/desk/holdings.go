package desk

import (
	"slices"

	"muster/app/internal/library"
	"muster/scoring"
)

// Library gives the user's own definitions.
func (m Muster) Library() library.Folder { return library.Folder{Path: m.LibraryPath, Games: m.Games} }

// InLibrary gives the library's usable definitions. The Library tab reports whatever cannot be read.
func (m Muster) InLibrary() library.Pack {
	entries, _ := m.Library().List()
	return library.Usable(entries)
}

// Offered gives the library's definitions that suit an event, and whose ids it does not have.
func (m Muster) Offered(e *scoring.Event) library.Pack {
	own := m.ownIn(e)
	return slices.DeleteFunc(Suited(e, m.InLibrary()), func(d library.Definition) bool {
		return slices.ContainsFunc(own, library.Identify(d).Names)
	})
}

// ownIn gives an event's definitions that do not come with Muster. Its order of tiebreaks goes with its system.
func (m Muster) ownIn(e *scoring.Event) library.Pack {
	system := e.System.Clone()
	system.Tiebreaks = e.Settings.Tiebreaks
	own := append(library.PackOf(Scenarios(e)...), system)
	if game := e.GameDefinition(); game != nil {
		own = append(own, game)
	}
	return slices.DeleteFunc(own, func(d library.Definition) bool { return m.Library().BuiltIn(library.Identify(d)) })
}

// Holding is a definition as the library has it, as the event has it, or both.
type Holding struct {
	library.Entry
	library.Identity
	InEvent library.Definition
}

// Alike reports whether the library and the event both have it, and say the same.
func (h Holding) Alike() bool {
	return h.Definition != nil && h.InEvent != nil && library.Same(h.Definition, h.InEvent)
}

// Holdings lists the library's entries, and then what only the event has, even if the library cannot be read.
func (m Muster) Holdings(e *scoring.Event) ([]Holding, error) {
	entries, err := m.Library().List()
	var all []Holding
	for _, entry := range entries {
		h := Holding{Entry: entry, Identity: library.Identity{Name: entry.File}}
		if entry.Fault == nil {
			h.Identity = library.Identify(entry.Definition)
		}
		all = append(all, h)
	}
	for _, own := range m.ownIn(e) {
		if i := slices.IndexFunc(all, func(h Holding) bool { return h.Names(own) }); i >= 0 {
			all[i].InEvent = own
		} else {
			all = append(all, Holding{Identity: library.Identify(own), InEvent: own})
		}
	}
	return all, err
}
