package db

import (
	"bytes"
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
		switch v := reflect.ValueOf(value); {
		case value == nil:
		case v.CanInt():
			values[i] = v.Int()
		case v.Kind() == reflect.String:
			values[i] = v.String()
		case v.Bool():
			values[i] = int64(1)
		default:
			values[i] = int64(0)
		}
	}
	r[table] = append(r[table], values)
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
	for table := range schema {
		removed[table], added[table] = without(removed[table], added[table]), without(added[table], removed[table])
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
	errs := []error{r.addRules(e, other)}
	for _, p := range e.Players {
		if twin := other.Player(p.ID); twin == nil || *twin != p {
			imported, err := jsonUnless(p.Imported == scoring.Details{}, p.Imported)
			errs = append(errs, err)
			r.add("player", p.ID, p.Name, p.Club, p.Faction, p.Email, p.Allies, p.ListLink,
				p.Status, p.Spare, p.FixedTable, p.Disqualified, p.Overturned, imported)
		}
	}
	games, twins := gamesOf(e), gamesOf(other)
	maps.DeleteFunc(games, func(id int64, t *scoring.Table) bool {
		twin := twins[id]
		return twin != nil && twin.Result == t.Result && twin.Host == t.Host &&
			twin.Reason == t.Reason && slices.Equal(twin.Players, t.Players)
	})
	for _, id := range slices.Sorted(maps.Keys(games)) {
		errs = append(errs, r.addGame(id, games[id]))
	}
	addList(r, "request", e.Requests, other.Requests, func(q scoring.Request) row {
		return row{q.Players[0], q.Players[1], q.Round}
	})
	addList(r, "adjustment", e.Adjustments, other.Adjustments, func(a scoring.Adjustment) row {
		return row{a.Player, a.Round, a.Points, a.Reason}
	})
	addList(r, "mark", e.Marks, other.Marks, func(m scoring.Mark) row { return row{m.Player, m.Kind, m.Points} })
	addList(r, "vote", e.Votes, other.Votes, func(v scoring.Vote) row { return row{v.Voter, v.Choice, v.For} })
	addList(r, "record", e.Records, other.Records, func(c scoring.Record) row {
		return row{c.Player, c.Round, c.Kind, string(c.Data)}
	})
	return errors.Join(errs...)
}

func addList[T any](r rows, table string, list, other []T, values func(T) row) {
	for i := range list {
		if i >= len(other) || !reflect.DeepEqual(&list[i], &other[i]) {
			r.add(table, append(row{i + 1}, values(list[i])...)...)
		}
	}
}

func jsonUnless[T any](empty bool, value T) (string, error) {
	if empty {
		return "", nil
	}
	text, err := json.Marshal(value)
	return string(text), err
}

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
