package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/db"
	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
)

// ErrCorrection refuses a slip that would replace a different result without a reason.
var ErrCorrection = errors.New("Changing it is a correction, which needs a reason")

const beforeCorrection = "before a correction"

// Record saves slips: all of them or none. A slip that differs from its table's result needs a reason,
// unless it only fills in missing kills or confirms a provisional result.
func Record(slips []scoring.Submission, reason string) Action {
	return Action{func(e *scoring.Event) (db.Change, error) {
		var change db.Change
		var done, corrections []string
		find := Finder(e)
		if err := checkReasons(slips, reason); err != nil {
			return change, err
		}
		for i, s := range slips {
			words, corrected, err := recordThrough(e, s, say.Tidy(reason), find)
			if err != nil && len(slips) > 1 {
				err = fmt.Errorf("Slip %d of %d: %w", i+1, len(slips), err)
			}
			if err != nil {
				return change, err
			}
			if corrected {
				change.Backup, corrections = beforeCorrection, append(corrections, words)
			}
			if words != "" {
				done = append(done, words)
			}
		}
		if len(done) > 1 {
			done = slices.Insert(corrections, 0, fmt.Sprintf("Recorded %d slips", len(done)))
		}
		change.Words = strings.Join(done, ". ")
		return change, nil
	}}
}

// finder is what Finder gives.
type finder func(names ...string) ([]scoring.PlayerID, error)

// place finds the table of a submission, and gives its slip in the order of that table's seats.
func place(e *scoring.Event, round *scoring.Round, s scoring.Submission, find finder) (*scoring.Table, scoring.Slip,
	error) {
	rules := e.Rules(round.Number)
	if s.Scenario != "" && s.Scenario != rules.Scenario.ID {
		return nil, s.Slip, scoring.Refuse("scenario", "Round %d plays %s, not %s.", round.Number, rules.Scenario.ID,
			s.Scenario)
	}
	given, err := find(s.Players...)
	if err != nil {
		return nil, s.Slip, err
	}
	table, order, err := findTable(e, round, s.Table, given)
	if err != nil {
		return nil, s.Slip, err
	}
	// The slip is checked as it was written, so that a refusal speaks of its own seats.
	if len(given) == 0 {
		given = table.Players
	}
	if _, err := rules.Among(e.Names(given)).Score(s.Slip, len(table.Players)); err != nil {
		return nil, s.Slip, err
	}
	slip, err := rules.Reseat(s.Slip, order)
	// The event must share no list with a form that goes on being edited.
	slip.VP, slip.Kills, slip.TP = slices.Clone(slip.VP), slices.Clone(slip.Kills), slices.Clone(slip.TP)
	return table, slip, err
}

// rescore scores a table's slip. The same facts as those saved, without their kills, take nothing away.
func rescore(e *scoring.Event, round int, table scoring.Table, slip scoring.Slip) (*scoring.Result, error) {
	result, err := e.Score(round, table, slip)
	if err != nil {
		return nil, err
	}
	if old, again := table.Result, result.Slip; old != nil && again.Kills == nil && again.NoShow == 0 {
		again.Kills = old.Slip.Kills
		if completes(old.Slip, again) {
			return e.Score(round, table, again)
		}
	}
	return result, nil
}

func record(e *scoring.Event, s scoring.Submission, reason string, find finder) (words string, corrected bool,
	err error) {
	round, err := e.Round(cmp.Or(s.Round, len(e.Rounds)))
	if err != nil {
		return "", false, err
	}
	table, slip, err := place(e, round, s, find)
	if err != nil {
		return "", false, err
	}
	old := table.Result
	result, err := rescore(e, round.Number, *table, slip)
	if err != nil {
		return "", false, err
	}
	names, where := e.Names(table.Players), tableName(round.Number, table.Number)
	switch {
	case old == nil && form.IsStandIn(result.Slip):
		words = fmt.Sprintf("Counted %s as a draw for now", where)
	case old == nil:
		words = fmt.Sprintf("Recorded %s: %s", where, result.Verdict(names))
	case old.Slip.Equal(result.Slip):
		return "", false, nil
	case completes(old.Slip, result.Slip):
		words = fmt.Sprintf("Completed %s: %s", where, result.Verdict(names))
	case reason == "":
		return "", false, classify(NeedsReason, aboutTable(round.Number, table.Number),
			fmt.Errorf("There is already a different result for %s: %s (this slip changes %s). %w.", where, old.Verdict(names),
				changes(e.Game.Profile(), names, old.Slip, result.Slip), ErrCorrection))
	default:
		words = fmt.Sprintf("Corrected %s%s: %s (changed %s)", where, verdicts(old.Verdict(names), result.Verdict(names)),
			reason, changes(e.Game.Profile(), names, old.Slip, result.Slip))
		corrected = true
	}
	table.Result = result
	return words, corrected, nil
}

// completes reports whether a scored slip differs from the saved one by no more than its missing kills and the
// provisional flag coming off.
func completes(saved, slip scoring.Slip) bool {
	if saved.Kills == nil {
		saved.Kills = slip.Kills
	}
	saved.Provisional = saved.Provisional && slip.Provisional
	return saved.Equal(slip)
}

// findTable finds a game by its number or its players. order takes a slip from the order given to that of the table.
func findTable(e *scoring.Event, round *scoring.Round, number int, given []scoring.PlayerID) (table *scoring.Table,
	order []int, err error) {
	if len(given) == 0 && number == 0 {
		return nil, nil, refuse(NoGame, "A slip needs \"table\" or \"players\", to say which game it is for.")
	}
	if len(given) == 0 {
		table, err = round.Table(number)
		return table, nil, err
	}
	if table, _ = round.TableOf(given[0]); table == nil || table.IsBye() {
		return nil, nil, scoring.Refuse("players", "%s has no game in round %d: a bye needs no slip.",
			e.Player(given[0]).Name, round.Number)
	}
	for _, id := range table.Players {
		order = append(order, slices.Index(given, id))
	}
	if len(given) != len(order) || slices.Contains(order, -1) {
		return nil, nil, scoring.Refuse("players", "%s do not make a table in round %d. %s.", say.List(e.Names(given)),
			round.Number, Seating(e, *table))
	}
	if number != 0 && number != table.Number {
		return nil, nil, scoring.Refuse("table", "%s are at table %d, not table %d.", say.List(e.Names(given)), table.Number,
			number)
	}
	return table, order, nil
}

// ClearResult takes the result off a table.
func ClearResult(round, table int, reason string) Action {
	return onTable(round, table, func(e *scoring.Event, t *scoring.Table) (string, error) {
		if t.Result == nil {
			return "", nil
		}
		words := fmt.Sprintf("Cleared %s, which was \"%s\"", tableName(round, table), t.Result.Verdict(e.Names(t.Players)))
		if reason := say.Tidy(reason); reason != "" {
			words += ": " + reason
		}
		t.Result = nil
		return words, checkLength("The reason", reason, longestText)
	}).backedUp(beforeCorrection)
}

// Played is one game of one player.
type Played struct {
	Round int
	Rules scoring.Rules
	Table scoring.Table
	// Seat is the player's, counted from 0.
	Seat int
}

// GamesOf lists a player's games and byes, round by round.
func GamesOf(e *scoring.Event, id scoring.PlayerID) []Played {
	var games []Played
	for i := range e.Rounds {
		if table, seat := e.Rounds[i].TableOf(id); table != nil {
			games = append(games, Played{Round: i + 1, Rules: e.Rules(i + 1), Table: *table, Seat: seat})
		}
	}
	return games
}
