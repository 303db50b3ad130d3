package desk

import (
	"slices"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// MatchPaper is the captains' match-ups, as far as they have been taken down. It starts as the match stands, and is a
// whole line-up after every name: whoever is named changes places with the one who had the seat.
// Each method gives a new one.
type MatchPaper struct {
	Games []PaperGame
	// At is the game that the next name is for, or -1 when all have been given.
	At     int
	event  *scoring.Event
	match  teams.Match
	squads [2][]scoring.PlayerID
	before *MatchPaper
}

// PaperGame is one game of a MatchPaper.
type PaperGame struct {
	// Table is 0 for a walkover, where one of Players is 0 too.
	Table   int
	Players [2]scoring.PlayerID
	// Given marks the seats that have been named. Played games cannot change.
	Given  [2]bool
	Played bool
}

func (g PaperGame) waitsFor(side int) bool {
	return !g.Played && !g.Given[side] && g.Players[side] != 0
}

// Open reports whether a name is still to be given for the game.
func (g PaperGame) Open() bool { return g.waitsFor(0) || g.waitsFor(1) }

func (g PaperGame) halfGiven() bool { return g.Open() && (g.Given[0] || g.Given[1]) }

// NewMatchPaper starts from a match as it stands.
func NewMatchPaper(e *scoring.Event, m teams.Match) (MatchPaper, error) {
	p := MatchPaper{event: e, match: m}
	for _, g := range m.Games {
		p.Games = append(p.Games, PaperGame{Table: g.Table.Number, Players: g.Players, Played: hasResult(g)})
	}
	teamOf, rest := e.Membership(), resting(e, m.Round)
	for i := range e.Players {
		player := &e.Players[i]
		if at := p.GameOf(player.ID); at >= 0 {
			side := slices.Index(p.Games[at].Players[:], player.ID)
			p.squads[side] = append(p.squads[side], player.ID)
		} else if side := m.SideOf(teamOf[player.ID]); side >= 0 && CanPlay(player) && !rest[player.ID] {
			p.squads[side] = append(p.squads[side], player.ID)
		}
	}
	if p.At = p.openFrom(0); p.At < 0 {
		return p, refuse(HasResult, "Every game of %s has its result. Clear one to change who played in it.", m.Title())
	}
	return p, nil
}

// Action saves the line-up, unless the match has changed since the paper was begun.
func (p MatchPaper) Action() Action {
	var games [][]scoring.PlayerID
	for _, g := range p.Games {
		if !g.Played {
			games = append(games, slices.DeleteFunc(g.Players[:], func(id scoring.PlayerID) bool { return id == 0 }))
		}
	}
	return action(func(e *scoring.Event) (string, error) {
		if err := p.Whole(); err != nil {
			return "", err
		}
		now, _ := teams.MatchOf(e, p.match.Round, p.match.Sides[0].ID)
		if !slices.EqualFunc(now.Games, p.match.Games, func(a, b teams.Game) bool { return a.Players == b.Players }) {
			return "", refuse(Stale, "The match has changed meanwhile. Close this, and open its match-ups again.")
		}
		change, err := SetMatchups(p.match.Round, games).edit(e)
		return change.Words, err
	})
}

// Squad lists those of one side who can be named.
func (p MatchPaper) Squad(side int) []scoring.PlayerID { return p.squads[side] }

// GameOf gives the index of a player's game, or -1 for a reserve.
func (p MatchPaper) GameOf(id scoring.PlayerID) int {
	return slices.IndexFunc(p.Games, func(g PaperGame) bool { return slices.Contains(g.Players[:], id) })
}

// Name seats a player of one side in the game in hand, and goes on to the next game once both are named.
func (p MatchPaper) Name(side int, id scoring.PlayerID) (MatchPaper, error) {
	name, from := p.event.Player(id).Name, p.GameOf(id)
	switch {
	case from >= 0 && p.Games[from].Played:
		return p, say.New(HasResult, aboutPlayers(id), "The game of %s has a result.", name)
	case from >= 0 && p.Games[from].Given[side]:
		return p, say.New(Clash, aboutPlayers(id), "%s has been named already.", name)
	case p.At < 0:
		return p, say.New(Clash, aboutPlayers(id), "Every game has been given, so there is no seat for %s.", name)
	case !p.Games[p.At].waitsFor(side):
		return p, say.New(Clash, aboutPlayers(id), "This game needs a player of the other team, not %s.", name)
	}
	next := p
	next.before, next.Games = &p, slices.Clone(p.Games)
	game := &next.Games[p.At]
	if from >= 0 {
		next.Games[from].Players[side] = game.Players[side]
	}
	game.Players[side], game.Given[side] = id, true
	if !game.Open() {
		next.At = next.openFrom(p.At)
	}
	return next, nil
}

// openFrom finds the first game still to be given, going round.
func (p MatchPaper) openFrom(at int) int {
	for step := range p.Games {
		if i := (at + step) % len(p.Games); p.Games[i].Open() {
			return i
		}
	}
	return -1
}

// Turn takes another game in hand, if it is open and the one in hand is not half given.
func (p MatchPaper) Turn(to int) MatchPaper {
	if p.Whole() == nil && to >= 0 && to < len(p.Games) && p.Games[to].Open() {
		p.At = to
	}
	return p
}

// TakeBack takes back the last name.
func (p MatchPaper) TakeBack() MatchPaper {
	if p.before == nil {
		return p
	}
	return *p.before
}

// Whole refuses a paper that stops between a player and their opponent.
func (p MatchPaper) Whole() error {
	if p.At >= 0 && p.Games[p.At].halfGiven() {
		return refuse(NoGame, "Table %d has only one of its players named. Name the opponent.", p.Games[p.At].Table)
	}
	return nil
}
