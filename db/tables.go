package db

import (
	"reflect"
	"slices"
	"strings"

	"muster/scoring"
)

// table describes one stored table. Writing, loading, the journal and the checksums all follow from it.
type table struct {
	name string
	// key names the columns of the primary key, which come first in a row.
	key []string
	// changed adds the rows of e that other does not have alike. One function may serve several tables.
	changed func(r rows, e, other *scoring.Event) error
	// load reads the table into the event.
	load func(*loader, table) error
}

// journalled has the tables that hold the event. Parents come first, so that each is loaded before what refers to it,
// and SQLite never has to search for the orphans that a new parent adopts.
var journalled = []table{
	{"event", []string{"id"}, rows.addRules, (*loader).event},
	{"scenario", []string{"id"}, nil, (*loader).scenarios},
	{"round", []string{"number"}, nil, (*loader).rounds},
	{"player", []string{"id"}, rows.addPlayers, (*loader).players},
	{"game", []string{"id"}, rows.addGames, (*loader).tables},
	{"seat", []string{"game", "seat"}, nil, (*loader).seats},
	{factTable, []string{"game", "field", "item"}, nil, (*loader).slips},
	{"line", []string{"game", "seat", "position"}, nil, (*loader).lines},
	list("request", func(e *scoring.Event) *[]scoring.Request { return &e.Requests },
		func(r *scoring.Request) row { return row{&r.Players[0], &r.Players[1], &r.Round} }),
	list("asked_bye", func(e *scoring.Event) *[]scoring.AskedBye { return &e.AskedByes },
		func(b *scoring.AskedBye) row { return row{&b.Player, &b.Round, &b.Worth} }),
	list("adjustment", func(e *scoring.Event) *[]scoring.Adjustment { return &e.Adjustments },
		func(a *scoring.Adjustment) row { return row{&a.Player, &a.Round, &a.Points, &a.Reason} }),
	list("mark", func(e *scoring.Event) *[]scoring.Mark { return &e.Marks },
		func(m *scoring.Mark) row { return row{&m.Player, &m.Kind, &m.Points} }),
	list("vote", func(e *scoring.Event) *[]scoring.Vote { return &e.Votes },
		func(v *scoring.Vote) row { return row{&v.Voter, &v.Choice, &v.For} }),
	list("criterion", func(e *scoring.Event) *[]scoring.Criterion { return &e.Rubric },
		func(c *scoring.Criterion) row { return row{&c.Name, &c.Most} }),
	list("rubric_mark", func(e *scoring.Event) *[]scoring.RubricMark { return &e.RubricMarks },
		func(m *scoring.RubricMark) row { return row{&m.Player, &m.Judge, &m.Criterion, &m.Points} }),
	list("game_mark", func(e *scoring.Event) *[]scoring.GameMark { return &e.GameMarks },
		func(m *scoring.GameMark) row { return row{&m.Round, &m.From, &m.For, &m.Points} }),
	list("prize", func(e *scoring.Event) *[]scoring.Prize { return &e.Prizes },
		func(p *scoring.Prize) row { return row{&p.Kind, &p.Title, &p.Off, &p.Player, &p.Team} }),
	list("paperwork", func(e *scoring.Event) *[]scoring.Paperwork { return &e.Paperwork },
		func(p *scoring.Paperwork) row { return row{&p.Player, &p.Paid, &p.Received, &p.List, &p.Checked} }),
	list("rating", func(e *scoring.Event) *[]scoring.Rating { return &e.Ratings },
		func(r *scoring.Rating) row { return row{&r.Player, &r.Hundredths} }),
	list("logo", func(e *scoring.Event) *[]scoring.Logo { return &e.Logos },
		func(l *scoring.Logo) row { return row{&l.PNG} }),
	list("record", func(e *scoring.Event) *[]scoring.Record { return &e.Records },
		func(r *scoring.Record) row { return row{&r.Player, &r.Round, &r.Kind, (*[]byte)(&r.Data)} }),
	list("team", func(e *scoring.Event) *[]scoring.Team { return &e.Teams },
		func(t *scoring.Team) row { return row{&t.ID, &t.Name, &t.Captain} }),
	list("squad_place", func(e *scoring.Event) *[]scoring.SquadPlace { return &e.Squads },
		func(p *scoring.SquadPlace) row { return row{&p.Player, &p.Team, &p.Reserve} }),
	list("team_match", func(e *scoring.Event) *[]scoring.Match { return &e.Matches },
		func(m *scoring.Match) row { return row{&m.Round, &m.Teams[0], &m.Teams[1]} }),
	list("team_adjustment", func(e *scoring.Event) *[]scoring.TeamAdjustment { return &e.TeamAdjustments },
		func(a *scoring.TeamAdjustment) row { return row{&a.Team, &a.Round, &a.InMatch, &a.Points, &a.Reason} }),
	list("imported_place", func(e *scoring.Event) *[]scoring.ImportedPlace { return &e.ImportedPlaces },
		func(p *scoring.ImportedPlace) row { return row{&p.Player, &p.Team, &p.Captain, &p.Reserve} }),
	list("member", func(e *scoring.Event) *[]scoring.Member { return &e.Members },
		func(m *scoring.Member) row {
			return row{&m.Player, &m.Name, &m.Faction, &m.Imported.Name, &m.Imported.Faction}
		}),
	list("cut", func(e *scoring.Event) *[]scoring.Cut { return &e.Cuts },
		func(c *scoring.Cut) row {
			return row{&c.After, &c.Top, &c.Reseed, &c.ThirdPlace, &c.OthersPlayOn, &c.Planned}
		}),
	list("seed", func(e *scoring.Event) *[]scoring.Seed { return &e.Seeds },
		func(s *scoring.Seed) row { return row{&s.Side} }),
	list("circle", func(e *scoring.Event) *[]scoring.Seed { return &e.Circle },
		func(s *scoring.Seed) row { return row{&s.Side} }),
	list("advance", func(e *scoring.Event) *[]scoring.Advance { return &e.Advances },
		func(a *scoring.Advance) row { return row{&a.Round, &a.Side} }),
}

// The tables outside the journal that have checksums.
var (
	deskTable    = table{name: "desk", key: []string{"id"}}
	entryTable   = table{name: "entry", key: []string{"key"}}
	journalTable = table{name: "journal", key: []string{"action"}}
)

func summed() []table { return append(slices.Clip(journalled), deskTable, entryTable, journalTable) }

// list describes a table that is one list of the event, in order. columns points to an item's fields.
func list[T any](name string, of func(*scoring.Event) *[]T, columns func(*T) row) table {
	changed := func(r rows, e, other *scoring.Event) error {
		items, twins := *of(e), *of(other)
		for i := range items {
			if i >= len(twins) || !reflect.DeepEqual(&items[i], &twins[i]) {
				r.add(name, append(row{i + 1}, columns(&items[i])...)...)
			}
		}
		return nil
	}
	load := func(l *loader, t table) error {
		var item T
		return l.each(t, append(row{new(int64)}, columns(&item)...), func() error {
			*of(l.e) = append(*of(l.e), item)
			return nil
		})
	}
	return table{name, []string{"position"}, changed, load}
}

func (t table) selectAll() string {
	return "SELECT * FROM " + t.name + " ORDER BY " + strings.Join(t.key, ", ")
}

const (
	factTable = "fact"
	// flagIndex has the few facts that standings read. It has a checksum of its own, as they are read alone.
	flagIndex = "fact_flag"
)

var flagFields = []string{"provisional", "by_hand", "timed_out", "no_show", "conceded"}
