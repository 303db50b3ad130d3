package db

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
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
	into = slices.Clone(into)
	for i, variable := range into {
		if number, ok := variable.(*int64); ok {
			into[i] = (*integer)(number)
		}
	}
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

// integer spares most columns the reflection by which package sql would fill an int64.
type integer int64

func (i *integer) Scan(value any) error {
	number, ok := value.(int64)
	if !ok {
		return errors.New("it is not a whole number")
	}
	*i = integer(number)
	return nil
}

// reading is an event that is being put together.
type reading struct {
	known []scoring.Game
	// whole is false to leave out the facts of the boards and the lines of the sums.
	whole bool

	e        *scoring.Event
	warnings [][]string
	// These are in the order of their games, and each is filled by a lane of its own.
	seatings    []*seating
	workings    []*working
	filledSlips []*filledSlip
}

// loader reads some of an event's tables. It adds up the checksums of the very values that the event is made from.
type loader struct {
	*reading
	tx   *sql.Tx
	sums *sums
}

// lanes sorts the tables into lists that can be read side by side: each of those named, and then all the rest.
func lanes(apart ...string) [][]table {
	all := make([][]table, len(apart)+1)
	for _, t := range journalled {
		lane := slices.Index(apart, t.name)
		if lane < 0 {
			lane = len(apart)
		}
		all[lane] = append(all[lane], t)
	}
	return all
}

// The lanes of a whole event, and of a summary, which has hardly any facts.
var wholeLanes, summaryLanes = lanes("seat", "line", factTable), lanes("seat", "line")

// load gives an event, and the checksums of its tables as they were read.
func load(from source, games []scoring.Game, whole bool) (*scoring.Event, *sums, error) {
	r := &reading{known: games, whole: whole, e: &scoring.Event{Scenarios: map[string]*scoring.Scenario{}}}
	tables := summaryLanes
	if whole {
		tables = wholeLanes
	}
	read, err := from.sumLanes(tables, func(tx *sql.Tx, into *sums, t table) error {
		return t.load(&loader{r, tx, into}, t)
	})
	if err != nil {
		return nil, nil, err
	}
	if err := r.join(); err != nil {
		return nil, nil, err
	}
	return r.e, read, cmp.Or(r.e.Validate(), checkViewDefinition(from.tx))
}

// sumLanes has every table read and added up, the lanes side by side.
func (s source) sumLanes(lanes [][]table, read func(*sql.Tx, *sums, table) error) (*sums, error) {
	var jobs []job
	var parts []*sums
	for _, lane := range lanes {
		part := newSums()
		parts = append(parts, part)
		jobs = append(jobs, func(tx *sql.Tx) error {
			for _, t := range lane {
				if err := read(tx, part, t); err != nil {
					return err
				}
			}
			return nil
		})
	}
	all, err := newSums(), s.together(jobs...)
	for _, part := range parts {
		maps.Copy(all.of, part.of)
	}
	return all, err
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
	var id, rounding, text string
	return l.each(t, row{&id, &rounding, &text}, func() error {
		scenario, err := scoring.ParseScenario(text)
		if err == nil && string(scenario.Rounding) != rounding {
			err = fmt.Errorf("the scenario %s is rounded in two ways", id)
		}
		l.e.Scenarios[id] = scenario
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
	var count int
	if err := l.tx.QueryRow("SELECT count(*) FROM player").Scan(&count); err != nil {
		return err
	}
	l.e.Players = slices.Grow(l.e.Players, count)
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
	return l.each(stored, into, func() error {
		if n := len(l.e.Rounds); int(round) == n+1 && n < len(l.warnings) {
			tables := make([]scoring.Table, 0, len(l.e.Players)/2+1)
			l.e.Rounds = append(l.e.Rounds, scoring.Round{Number: n + 1, Tables: tables, Warnings: l.warnings[n]})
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
}
