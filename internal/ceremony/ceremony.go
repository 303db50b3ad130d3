// Package ceremony puts the players' and the teams' awards in the order to read them out.
package ceremony

import (
	"cmp"
	"slices"

	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

// Line is one award as it is read out. Its Detail names no rival.
type Line struct {
	Title, Winner, Detail string
	// Place is 1 to 3 on a podium, and otherwise 0.
	Place int
	// Player is 0 for a team.
	Player scoring.PlayerID
	kind   scoring.PrizeKind
}

// Key tells the lines of a reading apart, even when the organiser's own award has the title of a usual one.
func (l Line) Key() string { return string(l.kind) + "/" + l.Title }

// Reading goes up the organiser's list from its foot, and keeps the podiums for the end.
// A prize that follows from the standings waits, if its winner is on the podium, until their place has been read.
func Reading(e *scoring.Event) (reading []Line) {
	var podiums, held []Line
	lines := greatestFirst(e)
	for _, l := range slices.Backward(lines) {
		placed := slices.ContainsFunc(lines, func(p Line) bool { return p.Place > 0 && p.Player == l.Player })
		switch {
		case l.Place > 0:
			podiums = append(podiums, l)
		case placed && slices.Contains(telling, l.kind):
			held = append(held, l)
		default:
			reading = append(reading, l)
		}
	}
	for _, place := range podiums {
		reading = append(reading, place)
		for _, l := range held {
			if l.Player == place.Player {
				reading = append(reading, l)
			}
		}
	}
	return reading
}

// telling are the prizes that say where their winner stands.
var telling = []scoring.PrizeKind{
	scoring.GeneralPrize, scoring.FactionPrize, scoring.OverallPrize, scoring.VPPrize, scoring.SpoonPrize,
}

func greatestFirst(e *scoring.Event) (lines []Line) {
	list := e.PrizeList()
	players := formats.PlayersGames(e).AwardsByPrize(formats.Standings(e, len(e.Rounds)))
	squads := make([][]teams.Award, len(list))
	if teams.On(e) {
		squads = teams.AwardsByPrize(e, formats.Of(e).Table(e, len(e.Rounds)))
	}
	for i, p := range list {
		for n, a := range players[i] {
			lines = append(lines,
				Line{a.Title, doubles.Billing(e, a.Winner), cmp.Or(a.Figure, a.Detail), placeOf(a.Podium, n), a.Winner.ID, p.Kind})
		}
		for n, a := range squads[i] {
			lines = append(lines, Line{a.Title, a.Winner.Name, a.Detail, placeOf(a.Podium, n), 0, p.Kind})
		}
	}
	return lines
}

func placeOf(podium bool, index int) int {
	if podium {
		return index + 1
	}
	return 0
}
