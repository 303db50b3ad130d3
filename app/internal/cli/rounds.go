package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"muster/app/internal/desk"
	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/internal/strict"
	"muster/scoring"
)

// drafter makes a draft from the event as it stands.
type drafter func(*scoring.Event) (desk.Draft, error)

// draft makes a draft and, unless it is a dry run, publishes it in the same step. show is given it with the event
// that it is for, and the queries that are open.
func (r *run) draft(path string, dryRun bool, from drafter,
	show func(*scoring.Event, desk.Draft, []desk.Query) error) error {
	// Only the warnings for people need every slip's facts, which are most of the reading.
	if dryRun && r.json {
		return r.summary(path, func(e *scoring.Event) error {
			draft, err := from(e)
			if err != nil {
				return err
			}
			return show(e, draft, nil)
		})
	}
	return r.open(path, func(d *desk.Desk) error {
		before, err := d.Snapshot()
		if err != nil {
			return err
		}
		var draft desk.Draft
		event := before.Event
		if dryRun {
			draft, err = from(event)
		} else {
			_, err = d.Do(desk.PublishFrom(func(e *scoring.Event) (_ desk.Draft, err error) {
				event = e
				draft, err = from(e)
				return draft, err
			}))
		}
		if err != nil {
			return err
		}
		return show(event, draft, before.OpenQueries())
	})
}

const nothingSaved = "This is a dry run: nothing was saved."

func (r *run) pair() *cobra.Command {
	var (
		dryRun bool
		tables string
		cmd    *cobra.Command
	)
	cmd = command("pair EVENT", "Pair and publish the next round", func(args []string) (err error) {
		from := desk.Pair
		if cmd.Flags().Changed("tables") {
			if from, err = r.byHand(tables); err != nil {
				return err
			}
		}
		return r.draft(args[0], dryRun, from, func(e *scoring.Event, draft desk.Draft, open []desk.Query) error {
			return r.answer(roundJSONOf(e, draft.Round, draft.Matches()), func() {
				r.showRound(e, draft.Round, draft.Matches())
				r.warn(append(say.Texts(draft.Checks(open)), draft.Unfinished()...)...)
				if dryRun {
					r.paragraphs(nothingSaved)
				}
			})
		})
	})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be published, and save nothing")
	cmd.Flags().StringVar(&tables, "tables", "",
		"publish the round in this `FILE`, such as [[\"Ana\",\"Ben\"],[\"Cy\"]], where a lone name is a bye")
	return cmd
}

func (r *run) byHand(path string) (drafter, error) {
	find, err := r.readTables(path)
	return func(e *scoring.Event) (desk.Draft, error) {
		tables, err := find(e)
		if err != nil {
			return desk.Draft{}, err
		}
		return desk.ByHand(e, tables)
	}, err
}

// readTables reads lists of names, and gives the function that finds them among an event's players.
func (r *run) readTables(path string) (func(*scoring.Event) ([][]scoring.PlayerID, error), error) {
	data, err := r.readText(path)
	if err != nil {
		return nil, err
	}
	var names [][]string
	const shape = `The tables must be a JSON list with a list of names for each table, such as [["Ana","Ben"],["Cy"]].`
	if err := strict.Decode(data, &names); err != nil {
		return nil, fmt.Errorf("%s %w", shape, err)
	}
	if empty := slices.IndexFunc(names, func(table []string) bool { return len(table) == 0 }); empty >= 0 {
		return nil, fmt.Errorf("%s List %d has no names.", shape, empty+1)
	}
	return func(e *scoring.Event) (_ [][]scoring.PlayerID, err error) {
		find, tables := desk.Finder(e), make([][]scoring.PlayerID, len(names))
		for i, table := range names {
			if tables[i], err = find(table...); err != nil {
				return nil, err
			}
		}
		return tables, nil
	}, nil
}

func (r *run) round() *cobra.Command {
	return command("round EVENT [N]", "Show a round, by default the latest", func(args []string) error {
		return r.summary(args[0], func(e *scoring.Event) (err error) {
			number := len(e.Rounds)
			if len(args) > 1 {
				if number, err = wholeNumber("N", args[1]); err != nil {
					return err
				}
			}
			round, err := e.Round(number)
			if err != nil {
				return err
			}
			matches := teams.Matches(e, number)
			return r.answer(roundJSONOf(e, *round, matches), func() { r.showRound(e, *round, matches) })
		})
	})
}

func (r *run) repair() *cobra.Command {
	var dryRun bool
	cmd := command("repair EVENT", "Mend the latest round after a drop or a late arrival, changing as little as can be",
		func(args []string) error {
			return r.draft(args[0], dryRun, desk.Repair, func(e *scoring.Event, draft desk.Draft, _ []desk.Query) error {
				gone, added := draft.Changes()
				return r.answer(struct {
					roundJSON
					Removed []string `json:"removed"`
					Added   []string `json:"added"`
				}{roundJSONOf(e, draft.Round, draft.Matches()), list(gone), list(added)}, func() {
					if len(gone)+len(added) == 0 {
						r.say("Round %d needs no repair.", draft.Number)
						return
					}
					for _, line := range gone {
						r.say("Was  %s", line)
					}
					for _, line := range added {
						r.say("Now  %s", line)
					}
					r.warn(draft.Warnings...)
					if dryRun {
						r.paragraphs(nothingSaved)
					}
				})
			})
		})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would change, and save nothing")
	return cmd
}

func (r *run) withdraw() *cobra.Command {
	return command("withdraw EVENT", "Take back the latest round, if it has no results", func(args []string) error {
		return r.open(args[0], func(d *desk.Desk) error { return r.do(d, desk.Withdraw()) })
	})
}

type roundJSON struct {
	Round    int         `json:"round"`
	Scenario string      `json:"scenario"`
	Tables   []tableJSON `json:"tables"`
	Byes     []string    `json:"byes"`
	Warnings []string    `json:"warnings"`
	// Stage is left out of a Swiss round. Title is a name such as "Semi-finals".
	Stage format.Stage `json:"stage,omitempty"`
	Title string       `json:"title,omitempty"`
	matchesJSON
}

type tableJSON struct {
	Table   int      `json:"table"`
	Players []string `json:"players"`
}

func roundJSONOf(e *scoring.Event, round scoring.Round, matches []teams.Match) roundJSON {
	j := roundJSON{
		Round: round.Number, Scenario: e.Rules(round.Number).Scenario.ID, Tables: []tableJSON{}, Byes: []string{},
		Warnings: list(round.Warnings), matchesJSON: matchesJSONOf(matches),
	}
	plan := formats.Of(e).Plan(e, round.Number)
	if plan.Stage != format.SwissStage {
		j.Stage, j.Title = plan.Stage, plan.Title
	}
	for _, t := range round.Tables {
		names := e.Names(t.Players)
		if t.IsBye() {
			j.Byes = append(j.Byes, names...)
		} else {
			j.Tables = append(j.Tables, tableJSON{t.Number, names})
		}
	}
	return j
}

func (r *run) showRound(e *scoring.Event, round scoring.Round, matches []teams.Match) {
	r.say("Round %d of %d: %s\n", round.Number, len(e.Settings.Schedule), e.Rules(round.Number).Scenario.Name)
	r.showMatches(matches)
	seats, figure := e.Game.Profile().MaxSeats, e.Game.Profile().Figure()
	var rows [][]string
	for _, t := range round.Tables {
		number, names, tally, note := strconv.Itoa(t.Number), make([]string, seats), "", t.Reason
		copy(names, e.Names(t.Players))
		if t.IsBye() {
			number = "Bye"
		} else if t.Result != nil {
			tally, note = t.Result.Tally(), strings.Join(t.Result.Flags(), ", ")
		}
		rows = append(rows, slices.Concat([]string{number}, names, []string{tally, note}))
	}
	r.table(slices.Concat([]string{">Table"}, scoring.SeatNames(seats), []string{figure, "Note"}), rows)
	for _, warning := range round.Warnings {
		r.paragraphs("Warning: " + warning)
	}
}
