package view

import (
	"slices"
	"sync"

	"muster/app/internal/desk"
	"muster/internal/dossier"
	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/scoring"
)

// Round is a published round.
type Round struct {
	Number   int
	Scenario string
	// Stage is such as "Semi-finals" in a cut, and otherwise empty.
	Stage string
	// Tables are in order of their numbers, and byes follow them.
	Tables []Table
	// Matches has the same tables by match, in a team event.
	Matches []Match
	// Out has the numbers of the tables with no result.
	Out []int
}

// Table is one game of a round. Why its players were paired stays with the organiser.
type Table struct {
	// Number is 0 for a bye.
	Number int
	Host   string
	Seats  []Entrant
	// Verdict is empty until the result is in.
	Verdict string
	// Gap is the highest rating at the table less the lowest. It is empty unless every seat has one.
	Gap string
	// Walkover is true for a player who faces an empty seat of the other team.
	Walkover bool
}

// Seating is where one player sits.
type Seating struct {
	Name string
	// Table is 0 for a bye, and for a team's Reserve.
	Table   int
	Reserve bool
	Host    string
	Against []string
	// Rating and Gap are as in Entrant and Table.
	Rating, Gap string
}

func roundsOf(e *scoring.Event, ratings roundRatings) func(int) (Round, bool) {
	rounds := make([]func() Round, len(e.Rounds))
	for i := range rounds {
		rounds[i] = sync.OnceValue(func() Round { return roundOf(e, &e.Rounds[i], ratings(i+1)) })
	}
	return func(number int) (Round, bool) {
		if number < 1 || number > len(rounds) {
			return Round{}, false
		}
		return rounds[number-1](), true
	}
}

func roundOf(e *scoring.Event, r *scoring.Round, ratings dossier.Ratings) Round {
	_, out := r.Progress()
	round := Round{Number: r.Number, Scenario: e.Rules(r.Number).Scenario.Name, Out: out}
	round.Stage = formats.Stage(e, r.Number)
	for _, t := range r.Tables {
		table := tableOf(e, r.Number, t)
		table.rate(ratings)
		round.Tables = append(round.Tables, table)
	}
	round.Matches = matchesOf(e, r.Number, ratings)
	return round
}

func tableOf(e *scoring.Event, round int, t scoring.Table) Table {
	table := Table{Number: t.Number, Host: t.Host, Walkover: teams.WalksOver(e, round, t)}
	for _, id := range t.Players {
		table.Seats = append(table.Seats, entrant(e, e.Player(id)))
	}
	if t.Result != nil {
		table.Verdict = t.Result.Verdict(table.Names())
	}
	return table
}

// Awaited names the tables whose slips are still out, from when the first is in until the last is.
func (r Round) Awaited() string {
	if len(r.Out) == 0 || !slices.ContainsFunc(r.Tables, func(t Table) bool { return t.Verdict != "" && !t.IsBye() }) {
		return ""
	}
	return "Still out: " + desk.Tables(r.Out)
}

// IsBye reports whether the table is a player's round off.
func (t Table) IsBye() bool { return t.Number == 0 }

// Names gives the players' names in seat order.
func (t Table) Names() []string {
	names := make([]string, len(t.Seats))
	for i, seat := range t.Seats {
		names[i] = seat.Name
	}
	return names
}

func seatingsOf(e *scoring.Event, ratings roundRatings) []Seating {
	if len(e.Rounds) == 0 {
		return nil
	}
	seated, rated := map[PlayerID]Seating{}, ratings(len(e.Rounds))
	for _, t := range e.Rounds[len(e.Rounds)-1].Tables {
		names := e.Names(t.Players)
		for seat, id := range t.Players {
			seated[id] = Seating{
				Name: doubles.Billing(e, e.Player(id)), Table: t.Number, Host: t.Host, Against: besides(names, seat),
				Rating: rated.Of(id), Gap: rated.Gap(t.Players),
			}
		}
	}
	addReserves(e, seated)
	var seatings []Seating
	for _, p := range desk.Search(e, "") {
		if place, sits := seated[p.ID]; sits {
			seatings = append(seatings, place)
		}
	}
	return seatings
}
