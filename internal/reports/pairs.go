package reports

import (
	"muster/internal/doubles"
	"muster/scoring"
)

// peopleFields name the two people of each row's pair in a doubles event. Any other event has none.
func peopleFields[T any](j *job, entry func(T) *scoring.Player) []field[T] {
	if !j.event.Settings.Doubles {
		return nil
	}
	return []field[T]{{column{title: "Players", minor: true}, func(row T) cell {
		return text(doubles.People(j.event, entry(row)))
	}}}
}

// memberFields give each person of a pair a column, and another for their faction. A single player has only that.
func (j *job) memberFields() (fields []field[scoring.Player]) {
	if !j.event.Settings.Doubles {
		return []field[scoring.Player]{
			{column{title: j.factionWord()}, func(p scoring.Player) cell { return text(p.Faction) }},
		}
	}
	for i, number := range []string{" 1", " 2"} {
		fields = append(fields, []field[scoring.Player]{
			{column{title: "Player" + number}, func(p scoring.Player) cell { return text(j.event.PairOf(p.ID)[i].Name) }},
			{column{title: j.factionWord() + number}, func(p scoring.Player) cell {
				return text(j.event.PairOf(p.ID)[i].Faction)
			}},
		}...)
	}
	return fields
}

// lineupColumn heads the cells that Event.Lineup fills.
func (j *job) lineupColumn() column {
	if j.event.Settings.Doubles {
		return column{title: "Playing", minor: true}
	}
	return column{title: j.factionWord(), minor: true}
}

// people gives the lines under a seat's name on a slip: the two of a pair that has a name of its own.
func (s *paperSlip) people(seat int, room float64) []string {
	if seat >= len(s.table.Players) {
		return nil
	}
	if names := doubles.People(s.job.event, s.job.event.Player(s.table.Players[seat])); names != "" {
		return s.clip(names, smallStyle, room, 2)
	}
	return nil
}
