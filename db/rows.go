package db

import (
	"bytes"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"muster/scoring"
)

// A row is the values of one table row in the order of its columns: each an int64, a string or nil.
type row []any

// rows holds rows by the name of their table.
type rows map[string][]row

func (r rows) add(table string, values ...any) {
	for i, value := range values {
		values[i] = plain(value)
	}
	r[table] = append(r[table], values)
}

// plain gives a value, or what a pointer points to, as a column holds it: an int64, a string or nil.
func plain(value any) any {
	switch v := value.(type) {
	case nil, int64, string:
		return value
	case *int64:
		return *v
	case *string:
		return *v
	case *any:
		return *v
	case *[]byte:
		return string(*v)
	case driver.Valuer:
		held, _ := v.Value() // Those of package sql never fail.
		return held
	}
	switch v := reflect.Indirect(reflect.ValueOf(value)); {
	case v.CanInt():
		return v.Int()
	case v.Kind() == reflect.String:
		return v.String()
	case v.Bool():
		return int64(1)
	}
	return int64(0)
}

const (
	gamesPerRound = 100_000
	firstBye      = scoring.MaxTable + 1
)

// gamesOf gives an event's tables by their ids in the file.
func gamesOf(e *scoring.Event) map[int64]*scoring.Table {
	games := map[int64]*scoring.Table{}
	for _, round := range e.Rounds {
		byes := 0
		for i, table := range round.Tables {
			id := table.Number
			if table.IsBye() {
				id, byes = firstBye+byes, byes+1
			}
			games[int64(round.Number*gamesPerRound+id)] = &round.Tables[i]
		}
	}
	return games
}

// difference gives the rows to take out and to put in, to turn the file of one event into that of another.
// Only what may have changed is turned into rows, so that saving one slip costs little in a large event.
func difference(before, after *scoring.Event) (removed, added rows, err error) {
	removed, added = rows{}, rows{}
	if before == nil {
		before = new(scoring.Event)
	}
	err = errors.Join(removed.addChanged(before, after), added.addChanged(after, before))
	for _, t := range journalled {
		out, in := removed[t.name], added[t.name]
		removed[t.name], added[t.name] = without(out, in), without(in, out)
	}
	empty := func(_ string, r []row) bool { return len(r) == 0 }
	maps.DeleteFunc(removed, empty)
	maps.DeleteFunc(added, empty)
	return removed, added, err
}

func without(these, those []row) []row {
	if len(these) == 0 || len(those) == 0 {
		return these
	}
	key := func(r row) string { return fmt.Sprintf("%#v", r) }
	shared := make(map[string]bool, len(those))
	for _, r := range those {
		shared[key(r)] = true
	}
	return slices.DeleteFunc(slices.Clone(these), func(r row) bool { return shared[key(r)] })
}

// addChanged adds the rows of those parts of e that other does not have alike.
func (r rows) addChanged(e, other *scoring.Event) error {
	if e.Game == nil {
		return nil
	}
	var errs []error
	for _, t := range journalled {
		if t.changed != nil {
			errs = append(errs, t.changed(r, e, other))
		}
	}
	return errors.Join(errs...)
}

func (r rows) addPlayers(e, other *scoring.Event) error {
	var errs []error
	for i := range e.Players {
		p := &e.Players[i]
		if twin := other.Player(p.ID); twin == nil || *twin != *p {
			imported, err := jsonUnless(p.Imported == scoring.Details{}, p.Imported)
			errs = append(errs, err)
			r.add("player", playerColumns(p, &imported)...)
		}
	}
	return errors.Join(errs...)
}

func playerColumns(p *scoring.Player, imported *string) row {
	return row{
		&p.ID, &p.Name, &p.Club, &p.Faction, &p.Email, &p.Allies, &p.ListLink,
		&p.Status, &p.Spare, &p.FixedTable, &p.Disqualified, &p.Overturned, imported,
	}
}

// addGames serves the tables of games, seats, facts and lines.
func (r rows) addGames(e, other *scoring.Event) error {
	var errs []error
	games, twins := gamesOf(e), gamesOf(other)
	maps.DeleteFunc(games, func(id int64, t *scoring.Table) bool {
		twin := twins[id]
		return twin != nil && twin.Result == t.Result && twin.Host == t.Host &&
			twin.Reason == t.Reason && slices.Equal(twin.Players, t.Players)
	})
	for _, id := range slices.Sorted(maps.Keys(games)) {
		errs = append(errs, r.addGame(id, games[id]))
	}
	return errors.Join(errs...)
}

func jsonUnless[T any](empty bool, value T) (string, error) {
	if empty {
		return "", nil
	}
	text, err := json.Marshal(value)
	return string(text), err
}

// addRules serves the tables of the event, its scenarios and its rounds.
func (r rows) addRules(e, other *scoring.Event) error {
	// The schedule is kept in the round table, where the view can reach it.
	kept := e.Settings
	kept.Schedule = nil
	settings, err := jsonUnless(false, kept)
	if err != nil {
		return err
	}
	system, err := e.System.TOML()
	if err != nil {
		return err
	}
	r.add("event", 1, e.Game.Profile().ID, settings, system)
	for id, scenario := range e.Scenarios {
		if other.Scenarios[id] != scenario {
			definition, err := scenario.TOML()
			if err != nil {
				return err
			}
			r.add("scenario", id, scenario.Rounding, definition)
		}
	}
	for i, id := range e.Settings.Schedule {
		var warnings []string
		if i < len(e.Rounds) {
			warnings = e.Rounds[i].Warnings
		}
		r.add("round", i+1, id, strings.Join(warnings, "\n"))
	}
	return nil
}

func (r rows) addGame(id int64, t *scoring.Table) error {
	round, result := id/gamesPerRound, t.Result
	if result == nil {
		r.add("game", id, round, t.Number, t.Host, t.Reason, nil, false, "")
		for seat, player := range t.Players {
			r.add("seat", id, seat+1, player, nil, 0, nil, false, "")
		}
		return nil
	}
	r.add("game", id, round, t.Number, t.Host, t.Reason, result.Ending, result.KillsMissing, result.Remark)
	for seat, score := range result.Scores {
		measures, err := jsonUnless(len(score.Measures) == 0, score.Measures)
		if err != nil {
			return err
		}
		values := row{id, seat + 1, t.Players[seat], score.Outcome, score.Place, score.Kills, score.Forfeit, measures}
		if result.KillsMissing && score.Kills == 0 {
			values[5] = nil
		}
		r.add("seat", values...)
		for i, line := range score.Lines {
			r.add("line", id, seat+1, i+1, line.Halves, line.Words)
		}
	}
	for field, raw := range result.Slip.Fields() {
		items, first := []json.RawMessage{raw}, 0
		if bytes.HasPrefix(raw, []byte("[")) && string(raw) != "[]" {
			items, first = nil, 1
			if err := json.Unmarshal(raw, &items); err != nil {
				return err
			}
		}
		for i, item := range items {
			if figure, err := strconv.Atoi(string(item)); err == nil {
				r.add("fact", id, field, first+i, figure)
			} else {
				r.add("fact", id, field, first+i, string(item))
			}
		}
	}
	return nil
}
