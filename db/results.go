package db

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"muster/scoring"
)

// seating is the rows of one game in the table of seats.
type seating struct {
	game    int64
	players []scoring.PlayerID
	scores  []scoring.Score
}

// working is the rows of one game in the table of lines, by seat.
type working struct {
	game int64
	// seats counts up to the last that has a line.
	seats  int
	halves [scoring.MaxSeats]scoring.Halves
	// lines is nil in a summary.
	lines [][]scoring.Line
}

// filledSlip is the rows of one game in the table of facts.
type filledSlip struct {
	game int64
	slip scoring.Slip
}

// texts keeps one copy of each text. A large event has the same few many thousands of times.
type texts map[string]string

func (t texts) one(text string) string {
	if kept, ok := t[text]; ok {
		return kept
	}
	t[text] = text
	return text
}

func (l *loader) seats(stored table) error {
	var game, player, place int64
	var outcome sql.NullString
	var kills sql.NullInt64
	var forfeit bool
	var measures string
	var s *seating
	outcomes := texts{}
	into := row{&game, new(int64), &player, &outcome, &place, &kills, &forfeit, &measures}
	return l.each(stored, into, func() (err error) {
		if s == nil || s.game != game {
			s = &seating{game, make([]scoring.PlayerID, 0, 2), make([]scoring.Score, 0, 2)}
			l.seatings = append(l.seatings, s)
		}
		if len(s.players) == scoring.MaxSeats {
			return fmt.Errorf("game %d has too many seats", game)
		}
		s.players = append(s.players, scoring.PlayerID(player))
		s.scores = append(s.scores, scoring.Score{
			Outcome: scoring.Outcome(outcomes.one(outcome.String)), Place: int(place), Kills: int(kills.Int64),
			Forfeit: forfeit,
		})
		if measures != "" {
			err = json.Unmarshal([]byte(measures), &s.scores[len(s.scores)-1].Measures)
		}
		return err
	})
}

func (l *loader) lines(t table) error {
	var game, seat, halves int64
	var words string
	var w *working
	wordings := texts{}
	return l.each(t, row{&game, &seat, new(int64), &halves, &words}, func() error {
		if seat < 1 || seat > scoring.MaxSeats {
			return fmt.Errorf("game %d has a score for seat %d", game, seat)
		}
		if w == nil || w.game != game {
			w = &working{game: game}
			l.workings = append(l.workings, w)
		}
		w.seats = max(w.seats, int(seat))
		w.halves[seat-1] += scoring.Halves(halves)
		if l.whole {
			w.lines = append(w.lines, make([][]scoring.Line, w.seats-len(w.lines))...)
			w.lines[seat-1] = append(w.lines[seat-1], scoring.Line{Words: wordings.one(words), Halves: scoring.Halves(halves)})
		}
		return nil
	})
}

// slips reads each game's fields, with the items of a list put together again.
func (l *loader) slips(t table) error {
	var game, item, current int64
	var field, value string
	name, query := t.name, t.selectAll()
	if !l.whole {
		name, query = flagIndex, "SELECT * FROM fact INDEXED BY fact_flag WHERE field IN ('"+
			strings.Join(flagFields, "', '")+"') ORDER BY game, field, item"
	}
	fields, names := scoring.Facts{}, texts{}
	err := l.eachOf(name, query, row{&game, &field, &item, &value}, func() error {
		if game != current {
			if err := l.keepSlip(current, fields); err != nil {
				return err
			}
			current = game
		}
		switch list := fields[field]; {
		case item == 0:
			fields[names.one(field)] = json.RawMessage(value)
		case len(list) == 0:
			fields[names.one(field)] = json.RawMessage("[" + value + "]")
		default:
			fields[names.one(field)] = append(list[:len(list)-1], ","+value+"]"...)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.keepSlip(current, fields)
}

// keepSlip makes a game's slip of some fields, and empties them for the next.
func (l *loader) keepSlip(game int64, fields scoring.Facts) error {
	if len(fields) == 0 {
		return nil
	}
	for field, value := range fields {
		if !json.Valid(value) {
			return fmt.Errorf("the field %s of game %d is not JSON", field, game)
		}
	}
	slip, err := scoring.SlipOf(fields)
	l.filledSlips = append(l.filledSlips, &filledSlip{game, slip})
	clear(fields)
	return err
}

// join gives each table its seats, its sums and its slip, which were read apart from it.
func (r *reading) join() error {
	games := gamesOf(r.e)
	for _, s := range r.seatings {
		t := games[s.game]
		if t == nil || t.Players != nil {
			return fmt.Errorf("the seats of game %d have no table of their own", s.game)
		}
		t.Players = s.players
		if t.Result != nil {
			t.Result.Scores = s.scores
		}
	}
	for _, w := range r.workings {
		if err := r.addUp(w, games[w.game]); err != nil {
			return err
		}
	}
	for _, s := range r.filledSlips {
		t := games[s.game]
		if t == nil || t.Result == nil {
			return fmt.Errorf("game %d has facts but no result", s.game)
		}
		t.Result.Slip = s.slip
	}
	return slipsFit(games)
}

// addUp gives the seats of a table their lines and their VP.
func (r *reading) addUp(w *working, t *scoring.Table) error {
	if t == nil || t.Result == nil || w.seats > len(t.Result.Scores) {
		return fmt.Errorf("game %d has a score for seat %d but no result", w.game, w.seats)
	}
	scenario := r.e.Scenarios[r.e.Settings.Schedule[w.game/gamesPerRound-1]]
	if scenario == nil {
		return fmt.Errorf("game %d has no scenario", w.game)
	}
	for seat, halves := range w.halves[:w.seats] {
		t.Result.Scores[seat].VP = scenario.Rounding.Apply(halves)
	}
	for seat, lines := range w.lines {
		t.Result.Scores[seat].Lines = lines
	}
	return nil
}

// slipsFit refuses a slip that speaks of seats that its table does not have, as whatever shows a result trusts them.
func slipsFit(games map[int64]*scoring.Table) error {
	for game, t := range games {
		if t.Result == nil {
			if t.IsBye() {
				return fmt.Errorf("game %d is a bye with no score", game)
			}
			continue
		}
		slip, seats := &t.Result.Slip, len(t.Players)
		fits := max(slip.NoShow, slip.Conceded, slip.TimedOut) <= seats &&
			(t.Result.Ending != scoring.NoShow || slip.NoShow > 0)
		for _, figures := range [][]int{slip.VP, slip.Kills, slip.TP} {
			fits = fits && (figures == nil || len(figures) == seats)
		}
		if !fits {
			return fmt.Errorf("the slip of game %d does not fit its seats", game)
		}
	}
	return nil
}
