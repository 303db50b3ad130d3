package pairing

import (
	"errors"

	engine "muster/internal/pairing"
	"muster/internal/say"
)

// each converts a list, and keeps a nil one nil.
func each[From, To any](list []From, convert func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func (id ID) forEngine() engine.ID { return engine.ID(id) }

func (m Meeting) forEngine() engine.Meeting {
	return engine.Meeting{Opponent: engine.ID(m.Opponent), Round: m.Round}
}

func (p Entrant) forEngine() engine.Entrant {
	return engine.Entrant{
		ID: engine.ID(p.ID), Name: p.Name, Points: p.Points, Club: p.Club, Faction: p.Faction,
		Byes: p.Byes, Met: each(p.Met, Meeting.forEngine), Faced: p.Faced,
		Tables: p.Tables, FixedTable: p.FixedTable, ShortTables: p.ShortTables,
	}
}

func (t Table) forEngine() engine.Table {
	return engine.Table{Number: t.Number, Players: each(t.Players, ID.forEngine), Reason: t.Reason}
}

func (r Round) forEngine() engine.Round {
	return engine.Round{Tables: each(r.Tables, Table.forEngine), Byes: each(r.Byes, ID.forEngine)}
}

func (f Field) forEngine() engine.Field {
	field := engine.Field{
		Entrants: each(f.Entrants, Entrant.forEngine), Fixed: each(f.Fixed, Table.forEngine),
		Never:       each(f.Never, func(p [2]ID) [2]engine.ID { return [2]engine.ID{engine.ID(p[0]), engine.ID(p[1])} }),
		RoundsAfter: f.RoundsAfter, AvoidClubs: f.AvoidClubs, AvoidFactions: f.AvoidFactions,
		TableSize: f.TableSize, MaxTableSize: f.MaxTableSize, NoByes: f.NoByes, Hall: f.Hall, Seed: f.Seed,
	}
	if f.Ringer != nil {
		field.Ringer = new(f.Ringer.forEngine())
	}
	return field
}

// inWords keeps the sentences of a round's warnings and causes, and leaves out their kinds and subjects.
func inWords(r engine.Round) Round {
	id := func(id engine.ID) ID { return ID(id) }
	table := func(t engine.Table) Table {
		return Table{Number: t.Number, Players: each(t.Players, id), Reason: t.Reason}
	}
	return Round{Tables: each(r.Tables, table), Byes: each(r.Byes, id), Warnings: say.Texts(r.Warnings)}
}

// plainly keeps the sentence of a refusal, in an error that callers may compare with ==.
func plainly(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(err.Error())
}
