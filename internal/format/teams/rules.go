package teams

import (
	"muster/scoring"
)

// Usual gives the rules that a new event for teams of a size starts with.
func Usual(size int) scoring.TeamRules {
	return scoring.TeamRules{
		Size: size, Match: scoring.MatchByTP, Win: 2, Draw: 1,
		Order: []scoring.TeamKey{scoring.TeamMatchPoints, scoring.TeamPoints, scoring.TeamVP, scoring.TeamKills},
	}
}

// Order gives the keys that rank the event's teams. There is always one.
func Order(e *scoring.Event) []scoring.TeamKey {
	if order := e.Settings.Teams.Order; len(order) > 0 {
		return order
	}
	return Usual(0).Order
}

// Preset is the way in which one game's team events are commonly scored.
type Preset struct {
	ID, Name string
	// Summary says in a line how it differs from the usual rules.
	Summary string
	Rules   scoring.TeamRules
}

// Presets gives the presets for teams of a size. Margins and caps are known for teams of 8, and scaled to other sizes.
func Presets(size int) []Preset {
	games, margin, capped, bonus := Usual(size), Usual(size), Usual(size), Usual(size)
	games.Match, games.Win, games.Draw = scoring.MatchByGames, 1, 0
	margin.DrawMargin = 10 * size / 8
	capped.Cap = []int{60 * size / 8, (100*size + 7) / 8}
	capped.Order = []scoring.TeamKey{scoring.TeamPoints, scoring.TeamTP, scoring.TeamVP}
	bonus.WinBonus = 1
	return []Preset{
		{"warmachine", "Warmachine", "The team that wins more games takes the one match point.", games},
		{"40k", "40k", "A narrow lead in TP is a draw.", margin},
		{"ninth-age", "The 9th Age", "Teams rank by their points, and each match's sum is capped.", capped},
		{"bolt-action", "Bolt Action", "The winner of a match gets one point more.", bonus},
	}
}
