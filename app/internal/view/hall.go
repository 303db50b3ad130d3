// Package view is all that players may see, as plain data. The players' view, the projector and the phones draw it
// and nothing else, so an email address, a vote, a draft or a hidden rank has no way to reach them.
package view

import (
	"slices"
	"strings"
	"sync"

	"muster/app/internal/desk"
	"muster/internal/bracket"
	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/scoring"
)

// Hall is an event at one moment, as its players may know it. What is costly is a function, and is worked out only
// when asked for. Any goroutine may read a Hall and call its functions, and none may change what they give.
type Hall struct {
	Name     string
	Occasion Occasion
	// Progress reads like "Round 2 of 5 · 17 of 31 results in".
	Progress string
	// HostWord names whoever runs a table without playing at it, in a game that has one.
	HostWord string
	// Solo is true of a game in which nobody has an opponent.
	Solo bool
	// Teams is true of an event that is played in teams.
	Teams bool
	// Published is the number of the latest round, or 0 before the first.
	Published int
	Clock     Clock
	Ranking   Ranking
	// Message is from the desk. Address is where phones find the event, while they are turned on.
	Message, Address string

	// Briefing gives the scenario of the latest round. It is empty before the first.
	Briefing func() Briefing
	// Round gives a published round, and false for any other number.
	Round func(number int) (Round, bool)
	// Seatings lists everyone in the latest round, by name.
	Seatings func() []Seating
	// Standings is empty unless Ranking is Shown.
	Standings func() Standings
	// Find gives those whose names have the letters typed, and Near those whom a slip of the finger may have missed.
	Find, Near func(typed string) []Entrant
	// People gives the two of a pair, by whose names it is also found.
	People func(PlayerID) []string
	// Player gives a player's own page, and false for someone who is not in the event.
	Player func(PlayerID) (Player, bool)
	// Game gives a table of a published round as its first seat sees it, and false when there is none.
	Game func(round, table int) (Game, bool)
	// Bracket gives the top cut. It is empty in an event with none.
	Bracket func() bracket.Chart
	// Prize gives the award that the organiser is revealing.
	Prize func() Prize
	// Trials gives the rules that players may try a slip on.
	Trials func() Trials
}

// PlayerID tells the players of one event apart.
type PlayerID = scoring.PlayerID

// Entrant is what anyone may know of a player. For a pair with a name of its own, Faction also says who plays each.
type Entrant struct {
	ID                  PlayerID
	Name, Club, Faction string
	// Rating is that of the player's force, in a game that rates them. It is set at a table and in the standings.
	Rating string
	// Team is set in a match, in the standings, on the player's own page and in a helper's lists.
	Team string
}

// Public gives what players may see of an event.
func Public(s *desk.Snapshot) Hall {
	profile := s.Game.Profile()
	standings := sync.OnceValue(func() Standings { return standingsOf(s) })
	ratings := ratingsOf(s.Event)
	address := ""
	if s.Phones.On {
		address = s.Phones.URL()
	}
	return Hall{
		Name:      s.Settings.Name,
		Occasion:  occasionOf(s.Event),
		Message:   s.Phones.Message,
		Address:   address,
		Progress:  s.Progress().Line,
		HostWord:  profile.HostWord,
		Solo:      profile.MaxSeats == 1,
		Teams:     teams.On(s.Event),
		Published: len(s.Rounds),
		Clock:     clockOf(s),
		Ranking:   rankingOf(s),
		Briefing:  sync.OnceValue(func() Briefing { return briefingOf(s.Event, len(s.Rounds)) }),
		Round:     roundsOf(s.Event, ratings),
		Seatings:  sync.OnceValue(func() []Seating { return seatingsOf(s.Event, ratings) }),
		Standings: standings,
		Find:      func(typed string) []Entrant { return entrants(s.Event, desk.SearchSquads(s.Event, typed)) },
		Near:      func(typed string) []Entrant { return entrants(s.Event, desk.Near(s.Event, typed)) },
		People:    func(id PlayerID) []string { return desk.PeopleOf(s.Event, id) },
		Player:    func(id PlayerID) (Player, bool) { return playerOf(s, id, standings(), ratings) },
		Game:      func(round, table int) (Game, bool) { return gameAt(s, round, table, ratings) },
		Bracket:   sync.OnceValue(func() bracket.Chart { return bracketOf(s) }),
		Prize:     sync.OnceValue(func() Prize { return prizeOf(s) }),
		Trials:    sync.OnceValue(func() Trials { return TrialsOf(s.Event) }),
	}
}

func entrant(e *scoring.Event, p *scoring.Player) Entrant {
	return Entrant{ID: p.ID, Name: p.Name, Club: p.Club, Faction: doubles.Lineup(e, p)}
}

// teamed is entrant, with their team.
func teamed(e *scoring.Event, p *scoring.Player) Entrant {
	who := entrant(e, p)
	if team := teams.Of(e, p.ID); team != nil {
		who.Team = team.Name
	}
	return who
}

func entrants(e *scoring.Event, players []*scoring.Player) []Entrant {
	all := make([]Entrant, len(players))
	for i, p := range players {
		all[i] = entrant(e, p)
	}
	return all
}

// Dotted joins the parts that are not empty, as in "Round 2 · Pillage".
func Dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), " · ")
}

// besides gives what is at every seat but one.
func besides[T any](seats []T, seat int) []T {
	return slices.Delete(slices.Clone(seats), seat, seat+1)
}
