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

// loader reads an event. It adds up the checksums of the very values that the event is made from.
type loader struct {
	tx    *sql.Tx
	known []scoring.Game
	// whole is false to leave out the facts of the boards and the lines of the sums.
	whole bool
	sums  *sums

	e        *scoring.Event
	warnings [][]string
	games    map[int64]*scoring.Table
	halves   map[*scoring.Score]scoring.Halves
}

func load(tx *sql.Tx, games []scoring.Game, whole bool) (*loader, error) {
	l := &loader{
		tx: tx, known: games, whole: whole, sums: newSums(),
		e: &scoring.Event{Scenarios: map[string]*scoring.Scenario{}}, halves: map[*scoring.Score]scoring.Halves{},
	}
	for _, t := range journalled {
		if err := t.load(l, t); err != nil {
			return nil, err
		}
	}
	for _, step := range []func() error{l.results, l.e.Validate, l.vp} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// each goes through a whole table.
func (l *loader) each(t table, into row, use func() error) error {
	return l.eachOf(t.name, t.selectAll(), into, use)
}

func (l *loader) eachOf(name, query string, into row, use func() error) error {
	l.sums.of[name] = 0
	return each(l.tx, query, into, func() error {
		l.sums.add(name, into, 1)
		return use()
	})
}

func (l *loader) event(t table) error {
	var game, settings, system string
	err := l.each(t, row{new(int64), &game, &settings, &system}, func() (err error) {
		if l.e.Game, err = scoring.FindGame(l.known, game); err != nil {
			return err
		}
		if l.e.System, err = scoring.ParseSystem(system); err != nil {
			return err
		}
		err = json.Unmarshal([]byte(settings), &l.e.Settings)
		l.e.FitGame()
		return err
	})
	if err == nil && l.e.Game == nil {
		return sql.ErrNoRows
	}
	return err
}

func (l *loader) scenarios(t table) error {
	var id, text string
	return l.each(t, row{&id, new(string), &text}, func() (err error) {
		l.e.Scenarios[id], err = scoring.ParseScenario(text)
		return err
	})
}

func (l *loader) rounds(t table) error {
	var scenario, warnings string
	return l.each(t, row{new(int64), &scenario, &warnings}, func() error {
		l.e.Settings.Schedule = append(l.e.Settings.Schedule, scenario)
		l.warnings = append(l.warnings, strings.FieldsFunc(warnings, func(r rune) bool { return r == '\n' }))
		return nil
	})
}

func (l *loader) players(t table) error {
	var p scoring.Player
	var imported string
	return l.each(t, playerColumns(&p, &imported), func() (err error) {
		p.Imported = scoring.Details{}
		if imported != "" {
			err = json.Unmarshal([]byte(imported), &p.Imported)
		}
		l.e.Players = append(l.e.Players, p)
		return err
	})
}

func (l *loader) tables(stored table) error {
	var round, number int64
	var t scoring.Table
	var ending sql.NullString
	var result scoring.Result
	into := row{new(int64), &round, &number, &t.Host, &t.Reason, &ending, &result.KillsMissing, &result.Remark}
	err := l.each(stored, into, func() error {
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

func (l *loader) seats(stored table) error {
	var game, player, place int64
	var outcome sql.NullString
	var kills sql.NullInt64
	var forfeit bool
	var measures string
	into := row{&game, new(int64), &player, &outcome, &place, &kills, &forfeit, &measures}
	return l.each(stored, into, func() (err error) {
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

func (l *loader) score(game, seat int64) (*scoring.Score, error) {
	t := l.games[game]
	if t == nil || t.Result == nil || seat < 1 || int(seat) > len(t.Result.Scores) {
		return nil, fmt.Errorf("game %d has a score for seat %d but no result", game, seat)
	}
	return &t.Result.Scores[seat-1], nil
}

// vp reads the view. That has no checksum, so it must agree with the lines, which have.
func (l *loader) vp() error {
	var game, seat, vp int64
	unseen := 0
	for _, t := range l.games {
		if t.Result != nil {
			unseen += len(t.Result.Scores)
		}
	}
	// In this order every lookup behind the view lands on the page of the one before.
	err := each(l.tx, "SELECT game, seat, vp FROM seat_vp ORDER BY game, seat", row{&game, &seat, &vp}, func() error {
		score, err := l.score(game, seat)
		if err != nil {
			return err
		}
		score.VP = int(vp)
		unseen--
		if score.VP != l.e.Rules(int(game/gamesPerRound)).Scenario.Rounding.Apply(l.halves[score]) {
			return fmt.Errorf("the VP of game %d are not the sum of its lines", game)
		}
		return nil
	})
	if err == nil && unseen != 0 {
		return errors.New("some scores have no VP")
	}
	return err
}

func (l *loader) lines(t table) error {
	var game, seat, halves int64
	var words string
	return l.each(t, row{&game, &seat, new(int64), &halves, &words}, func() error {
		score, err := l.score(game, seat)
		if err != nil {
			return err
		}
		l.halves[score] += scoring.Halves(halves)
		if l.whole {
			score.Lines = append(score.Lines, scoring.Line{Words: words, Halves: scoring.Halves(halves)})
		}
		return nil
	})
}

// facts reads each game's fields, with the items of a list put together again.
func (l *loader) facts(t table) (map[int64]scoring.Facts, error) {
	var game, item int64
	var field, value string
	name, query := t.name, t.selectAll()
	if !l.whole {
		name, query = flagIndex, "SELECT * FROM fact INDEXED BY fact_flag WHERE field IN ('"+
			strings.Join(flagFields, "', '")+"') ORDER BY game, field, item"
	}
	slips := map[int64]scoring.Facts{}
	return slips, l.eachOf(name, query, row{&game, &field, &item, &value}, func() error {
		if slips[game] == nil {
			slips[game] = scoring.Facts{}
		}
		switch list := slips[game][field]; {
		case item == 0:
			slips[game][field] = json.RawMessage(value)
		case len(list) == 0:
			slips[game][field] = json.RawMessage("[" + value + "]")
		default:
			slips[game][field] = append(list[:len(list)-1], ","+value+"]"...)
		}
		return nil
	})
}

func (l *loader) slips(stored table) error {
	slips, err := l.facts(stored)
	if err != nil {
		return err
	}
	for game, fields := range slips {
		t := l.games[game]
		if t == nil || t.Result == nil {
			return fmt.Errorf("game %d has facts but no result", game)
		}
		for field, value := range fields {
			if !json.Valid(value) {
				return fmt.Errorf("the field %s of game %d is not JSON", field, game)
			}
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
