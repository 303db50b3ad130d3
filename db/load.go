package db

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"muster/scoring"
)

// each scans every row of a query into the same variables, and calls use after each.
func each(tx *sql.Tx, query string, into row, use func() error) (err error) {
	result, err := tx.Query(query)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, result.Close()) }()
	for result.Next() {
		if err := result.Scan(into...); err != nil {
			return err
		}
		if err := use(); err != nil {
			return err
		}
	}
	return result.Err()
}

// collect reads a table into a list, scanning each row through the pointers that fields gives.
func collect[T any](tx *sql.Tx, list *[]T, query string, fields func(*T) row) error {
	var item T
	return each(tx, query, fields(&item), func() error {
		*list = append(*list, item)
		return nil
	})
}

type loader struct {
	tx       *sql.Tx
	e        *scoring.Event
	warnings [][]string
	games    map[int64]*scoring.Table
}

func load(tx *sql.Tx, games []scoring.Game, whole bool) (*scoring.Event, error) {
	l := &loader{tx: tx, e: &scoring.Event{Scenarios: map[string]*scoring.Scenario{}}}
	steps := []func() error{func() error { return l.rules(games) }, l.players, l.tables, l.seats, l.vp, l.lists}
	if whole {
		steps = append(steps, l.lines, func() error { return l.slips("") })
	} else {
		steps = append(steps, func() error {
			return l.slips("INDEXED BY fact_flag WHERE field IN ('provisional', 'by_hand', 'timed_out', 'no_show', 'conceded')")
		})
	}
	for _, step := range append(steps, l.results, l.e.Validate) {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return l.e, nil
}

func (l *loader) rules(games []scoring.Game) (err error) {
	var game, settings, system, id, text string
	if err := l.tx.QueryRow("SELECT game, settings, system FROM event").Scan(&game, &settings, &system); err != nil {
		return err
	}
	if l.e.Game, err = scoring.FindGame(games, game); err != nil {
		return err
	}
	if l.e.System, err = scoring.ParseSystem(system); err != nil {
		return err
	}
	return errors.Join(
		json.Unmarshal([]byte(settings), &l.e.Settings),
		each(l.tx, "SELECT id, definition FROM scenario", row{&id, &text}, func() (err error) {
			l.e.Scenarios[id], err = scoring.ParseScenario(text)
			return err
		}),
		each(l.tx, "SELECT scenario, warnings FROM round ORDER BY number", row{&id, &text}, func() error {
			l.e.Settings.Schedule = append(l.e.Settings.Schedule, id)
			l.warnings = append(l.warnings, strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }))
			return nil
		}))
}

func (l *loader) players() error {
	var p scoring.Player
	var imported string
	into := row{
		&p.ID, &p.Name, &p.Club, &p.Faction, &p.Email, &p.Allies, &p.ListLink,
		&p.Status, &p.Spare, &p.FixedTable, &p.Disqualified, &p.Overturned, &imported,
	}
	return each(l.tx, "SELECT * FROM player ORDER BY id", into, func() (err error) {
		p.Imported = (scoring.Details{})
		if imported != "" {
			err = json.Unmarshal([]byte(imported), &p.Imported)
		}
		l.e.Players = append(l.e.Players, p)
		return err
	})
}

func (l *loader) tables() error {
	var round, number int64
	var t scoring.Table
	var ending sql.NullString
	var result scoring.Result
	into := row{&round, &number, &t.Host, &t.Reason, &ending, &result.KillsMissing, &result.Remark}
	const query = "SELECT round, table_number, host, reason, ending, kills_missing, remark FROM game ORDER BY id"
	err := each(l.tx, query, into, func() error {
		if n := len(l.e.Rounds); int(round) == n+1 && n < len(l.warnings) {
			l.e.Rounds = append(l.e.Rounds, scoring.Round{Number: n + 1, Warnings: l.warnings[n]})
		}
		if round < 1 || int(round) != len(l.e.Rounds) {
			return fmt.Errorf("round %d is out of order", round)
		}
		t.Number, t.Result = int(number), nil
		if ending.Valid {
			result.Ending = scoring.Ending(ending.String)
			t.Result = new(result)
		}
		l.e.Rounds[round-1].Tables = append(l.e.Rounds[round-1].Tables, t)
		return nil
	})
	l.games = gamesOf(l.e)
	return err
}

func (l *loader) seats() error {
	var game, player, place int64
	var outcome sql.NullString
	var kills sql.NullInt64
	var forfeit bool
	var measures string
	into := row{&game, &player, &outcome, &place, &kills, &forfeit, &measures}
	const query = "SELECT game, player, outcome, place, kills, forfeit, measures FROM seat ORDER BY game, seat"
	return each(l.tx, query, into, func() (err error) {
		t := l.games[game]
		if t == nil {
			return fmt.Errorf("game %d has seats but no table", game)
		}
		t.Players = append(t.Players, scoring.PlayerID(player))
		if t.Result == nil {
			return nil
		}
		score := scoring.Score{
			Outcome: scoring.Outcome(outcome.String), Place: int(place), Kills: int(kills.Int64), Forfeit: forfeit,
		}
		if measures != "" {
			err = json.Unmarshal([]byte(measures), &score.Measures)
		}
		t.Result.Scores = append(t.Result.Scores, score)
		return err
	})
}

// eachScore runs a query whose first two columns are a game and a seat, and hands use the score of that seat.
func (l *loader) eachScore(query string, rest row, use func(*scoring.Score)) error {
	var game, seat int64
	return each(l.tx, query, append(row{&game, &seat}, rest...), func() error {
		t := l.games[game]
		if t == nil || t.Result == nil || seat < 1 || int(seat) > len(t.Result.Scores) {
			return fmt.Errorf("game %d has a score for seat %d but no result", game, seat)
		}
		use(&t.Result.Scores[seat-1])
		return nil
	})
}

func (l *loader) vp() error {
	var vp int64
	// In this order every lookup behind the view lands on the page of the one before.
	const query = "SELECT game, seat, vp FROM seat_vp ORDER BY game, seat"
	return l.eachScore(query, row{&vp}, func(s *scoring.Score) { s.VP = int(vp) })
}

func (l *loader) lines() error {
	var halves int64
	var words string
	const query = "SELECT game, seat, halves, words FROM line ORDER BY game, seat, position"
	return l.eachScore(query, row{&halves, &words}, func(s *scoring.Score) {
		s.Lines = append(s.Lines, scoring.Line{Words: words, Halves: scoring.Halves(halves)})
	})
}

func (l *loader) slips(only string) error {
	var game, item int64
	var field, value string
	slips := map[int64]scoring.Facts{}
	query := "SELECT game, field, min(item), group_concat(value) FROM (SELECT * FROM fact " + only +
		" ORDER BY game, field, item) GROUP BY game, field"
	err := each(l.tx, query, row{&game, &field, &item, &value}, func() error {
		if item > 0 {
			value = "[" + value + "]"
		}
		if slips[game] == nil {
			slips[game] = scoring.Facts{}
		}
		if slips[game][field] = json.RawMessage(value); !json.Valid(slips[game][field]) {
			return fmt.Errorf("the field %s of game %d is not JSON", field, game)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for game, fields := range slips {
		t := l.games[game]
		if t == nil || t.Result == nil {
			return fmt.Errorf("game %d has facts but no result", game)
		}
		if t.Result.Slip, err = scoring.SlipOf(fields); err != nil {
			return err
		}
	}
	return nil
}

// results refuses a slip that speaks of seats that its table does not have, as whatever shows a result trusts them.
func (l *loader) results() error {
	for game, t := range l.games {
		if t.Result == nil {
			if t.IsBye() {
				return fmt.Errorf("game %d is a bye with no score", game)
			}
			continue
		}
		slip, seats := t.Result.Slip, len(t.Players)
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

func (l *loader) lists() error {
	e := l.e
	return errors.Join(
		collect(l.tx, &e.Requests, "SELECT player, other, round FROM request ORDER BY position",
			func(r *scoring.Request) row { return row{&r.Players[0], &r.Players[1], &r.Round} }),
		collect(l.tx, &e.Adjustments, "SELECT player, round, points, reason FROM adjustment ORDER BY position",
			func(a *scoring.Adjustment) row { return row{&a.Player, &a.Round, &a.Points, &a.Reason} }),
		collect(l.tx, &e.Marks, "SELECT player, kind, points FROM mark ORDER BY position",
			func(m *scoring.Mark) row { return row{&m.Player, &m.Kind, &m.Points} }),
		collect(l.tx, &e.Votes, "SELECT voter, choice, player FROM vote ORDER BY position",
			func(v *scoring.Vote) row { return row{&v.Voter, &v.Choice, &v.For} }),
		collect(l.tx, &e.Records, "SELECT player, round, kind, data FROM record ORDER BY position",
			func(r *scoring.Record) row { return row{&r.Player, &r.Round, &r.Kind, (*[]byte)(&r.Data)} }))
}
