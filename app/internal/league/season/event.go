package season

import (
	"cmp"
	"errors"

	"muster/app/internal/desk"
	"muster/app/internal/league"
	"muster/db"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Options are what the organiser says of an event, over what its file says.
type Options struct {
	// Date reads like 2027-03-06.
	Date   string
	TwoDay bool
	// Players is the size of the field, or 0 for those who are listed.
	Players int
}

// complete gives an event of so many entries its date and its field.
func (o Options) complete(e league.Event, entries int) (league.Event, error) {
	e.Date, e.TwoDay, e.Players = cmp.Or(o.Date, e.Date), o.TwoDay, cmp.Or(o.Players, entries)
	switch {
	case e.Date == "":
		return e, refuse(NeedsDate, "%s has no date. Give the day on which it was played, like 2027-03-06.", e.Name)
	case scoring.Day(e.Date).Words() == "":
		return e, refuse(NeedsDate, "The date must be a day written like 2027-03-06, not %q.", say.Excerpt(e.Date))
	case e.Players < entries || e.Players > largestField:
		return e, refuse(league.BadPlace, "%s lists %s, so it cannot have had %d.", e.Name,
			say.Count(entries, "player", "players"), e.Players)
	}
	return e, nil
}

const largestField = 1_000_000

// ReadSource reads an event file, without changing it, or a sheet of places.
// An event with no date takes the day of its last action.
func ReadSource(m desk.Muster, path string, o Options) (_ league.Event, err error) {
	if IsLeague(path) {
		return league.Event{}, refuse(BadSheet, "%s is a league. Add an event, or a sheet of places.", path)
	}
	if !db.IsEvent(path) {
		return readSheet(path, o)
	}
	d, err := m.View(path)
	if err != nil {
		return league.Event{}, err
	}
	defer func() { err = errors.Join(err, d.Close()) }()
	s, err := d.Snapshot()
	if err != nil {
		return league.Event{}, err
	}
	if o.Date == "" && s.Settings.Date == "" {
		history, err := d.History()
		if err != nil {
			return league.Event{}, err
		}
		if len(history) > 0 {
			o.Date = string(scoring.DayOf(history[len(history)-1].At.Local()))
		}
	}
	return FromEvent(s.Event, s.ID, o)
}

// FromEvent gives what a league keeps of a finished event: its final order, and the games between two people.
func FromEvent(e *scoring.Event, id string, o Options) (league.Event, error) {
	if !formats.Finished(e) {
		return league.Event{}, refuse(Unfinished, "%s is not finished: %s. A league takes only finished events.",
			e.Settings.Name, outstanding(e))
	}
	kept := league.Event{Key: id, Name: e.Settings.Name, Date: string(e.Settings.Date)}
	standings, seats := formats.Standings(e, len(e.Rounds)), map[scoring.PlayerID]int{}
	for _, s := range standings {
		people := []scoring.Person{{Name: s.Player.Name, Faction: s.Player.Faction}}
		if pair := e.PairOf(s.Player.ID); pair != (scoring.Pair{}) {
			people = pair[:]
		} else {
			seats[s.Player.ID] = len(kept.Places)
		}
		for _, p := range people {
			kept.Places = append(kept.Places, league.Place{
				Name: p.Name, Club: s.Player.Club, Faction: p.Faction, Place: s.Rank, Sixtieths: int64(s.TP),
			})
		}
	}
	kept.Games = gamesOf(e, seats)
	return o.complete(kept, len(standings))
}

// outstanding says what an unfinished event is waiting for.
func outstanding(e *scoring.Event) string {
	for i := range e.Rounds {
		if _, out := e.Rounds[i].Progress(); len(out) > 0 {
			return formats.RoundName(e, i+1) + " lacks " + say.Count(len(out), "result", "results")
		}
	}
	if left := formats.ToPair(e); left > 0 {
		return say.Count(left, "round is", "rounds are") + " still to be played"
	}
	return "something is still to be decided"
}

// gamesOf leaves out byes, no-shows, overturned games, larger tables, and games of anyone without a seat.
func gamesOf(e *scoring.Event, seats map[scoring.PlayerID]int) (games []league.Game) {
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			if len(t.Players) != 2 || t.Result == nil || !t.Result.Met() || t.Result.Ending == scoring.Overturned {
				continue
			}
			first, placed := seats[t.Players[0]]
			second, alsoPlaced := seats[t.Players[1]]
			// Where both lose, as when both run out of time, neither has beaten the other.
			outcome := t.Result.Scores[0].Outcome
			if outcome == t.Result.Scores[1].Outcome {
				outcome = scoring.Draw
			}
			if placed && alsoPlaced {
				games = append(games, league.Game{Round: round.Number, Seats: [2]int{first, second}, Outcome: outcome})
			}
		}
	}
	return games
}
