package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"muster/internal/dossier"
	"muster/internal/doubles"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

// seat is one player's place in one round.
type seat struct {
	rules  *scoring.Rules
	table  *scoring.Table
	player *scoring.Player
	// names are those of the whole table, and index is this player's place among them.
	names []string
	index int
	// group counts the round's tables from 0.
	group int
	// noGame says why a player is alone, if it is not a bye.
	noGame string
}

func (j *job) seats(round int) []*seat {
	rules, tables := j.event.Rules(round), j.event.Rounds[round-1].Tables
	var seats []*seat
	for i := range tables {
		names := j.event.Names(tables[i].Players)
		for index, id := range tables[i].Players {
			noGame := when(teams.WalksOver(j.event, round, tables[i]), "Walkover")
			seats = append(seats, &seat{&rules, &tables[i], j.event.Player(id), names, index, i, noGame})
		}
	}
	return seats
}

func seatsByPlayer(seats []*seat) map[scoring.PlayerID]*seat {
	byPlayer := make(map[scoring.PlayerID]*seat, len(seats))
	for _, s := range seats {
		byPlayer[s.player.ID] = s
	}
	return byPlayer
}

func (s *seat) where() cell {
	if s.table.IsBye() {
		return text(cmp.Or(s.noGame, "Bye"))
	}
	return number(s.table.Number)
}

func (s *seat) number() cell { return number(s.index + 1) }

func (s *seat) host() cell { return text(s.table.Host) }

func (s *seat) opponents() string {
	return strings.Join(slices.Delete(slices.Clone(s.names), s.index, s.index+1), ", ")
}

// scored gives a cell from the seat's score, or a blank while the slip is out.
func (s *seat) scored(value func(scoring.Score) cell) cell {
	if s == nil || s.table.Result == nil {
		return cell{}
	}
	return value(s.table.Result.Scores[s.index])
}

func (s *seat) tp() cell {
	return s.scored(func(scoring.Score) cell { return points(s.rules.Points(s.table.Result, s.index).Total()) })
}

func (s *seat) vp() cell { return s.scored(func(own scoring.Score) cell { return number(own.VP) }) }

func (s *seat) kills() cell {
	return s.scored(func(own scoring.Score) cell {
		if !s.rules.Game.Profile().Can().Kills || s.table.Result.KillsMissing && own.Kills == 0 {
			return cell{}
		}
		return number(own.Kills)
	})
}

var outcomeWords = map[scoring.Outcome]string{scoring.Win: "Win", scoring.Draw: "Draw", scoring.Loss: "Loss"}

func (s *seat) outcome() cell {
	return s.scored(func(own scoring.Score) cell {
		return text(outcomeWords[own.Outcome] + when(len(s.names) > 2 && own.Place > 0, ", "+say.Ordinal(own.Place)))
	})
}

func (s *seat) flags() string {
	if s.table.Result == nil {
		return "result to come"
	}
	return strings.Join(s.table.Result.Flags(), ", ")
}

// notes are the flags, and the remark that explains an outcome such as a win for the GM.
func (s *seat) notes() string {
	if s.table.Result == nil {
		return s.flags()
	}
	return joined(". ", s.table.Result.Remark, s.flags())
}

func (s *seat) sum() []string {
	if s.table.Result == nil {
		return nil
	}
	return s.rules.Explain(s.table.Result, s.index)
}

// summary is the game in a few words from this seat's side: "Win 4–3 v Ben". It is empty for no seat.
func (s *seat) summary() string {
	if s == nil {
		return ""
	}
	if s.table.IsBye() {
		return "Bye"
	}
	tally := s.scored(func(own scoring.Score) cell {
		if len(s.names) == 2 {
			return text(fmt.Sprintf("%d–%d", own.VP, s.table.Result.Scores[1-s.index].VP))
		}
		return text(fmt.Sprintf("(%d %s)", own.VP, s.rules.Game.Profile().Figure()))
	})
	against, flags := when(len(s.names) > 1, "v "+s.opponents()), when(s.flags() != "", "["+s.flags()+"]")
	return joined(" ", s.outcome().text, tally.text, against, flags)
}

var (
	tableField  = field[*seat]{column{title: "Table", figures: true, strong: true}, (*seat).where}
	seatField   = field[*seat]{column{title: "Seat", figures: true, minor: true}, (*seat).number}
	playerField = field[*seat]{nameField.column, func(s *seat) cell { return text(s.player.Name) }}
)

// seatingFields say whom a player sits for, and with.
func (j *job) seatingFields() []field[*seat] {
	fields := teamFields(j, (*seat).id)
	fields = append(fields, peopleFields(j, func(s *seat) *scoring.Player { return s.player })...)
	if j.profile.MaxSeats > 1 {
		fields = append(fields, field[*seat]{column{title: "Against"}, func(s *seat) cell { return text(s.opponents()) }})
	}
	if j.profile.HostWord != "" {
		fields = append(fields, field[*seat]{column{title: j.profile.HostWord}, (*seat).host})
	}
	return fields
}

// roundTable has a row for each seat, with the facts of its slip and its sum.
func (j *job) roundTable(round int) table {
	seats := j.seats(round)
	fields := slices.Concat([]field[*seat]{tableField, seatField, playerField}, j.seatingFields(), []field[*seat]{
		{column{title: "Result"}, (*seat).outcome}, {tpField.column, (*seat).tp}, {inTerms(j, vpField).column, (*seat).vp},
	})
	if j.profile.Can().Kills {
		fields = append(fields, field[*seat]{inTerms(j, killsField).column, (*seat).kills})
	}
	fields = append(fields, field[*seat]{notesField.column, func(s *seat) cell { return text(s.notes()) }})
	fields = append(fields, j.factFields(seats)...)
	sum := func(s *seat) cell { return text(strings.Join(s.sum(), "; ")) }
	fields = append(fields, field[*seat]{column{title: "Sum"}, sum})
	t := tabulate(fmt.Sprintf("Round %d", round), seats, fields)
	for _, s := range seats {
		t.groups = append(t.groups, s.group)
	}
	t.pinned = 3
	return t
}

// pairingsByTable has a row for each table.
func (j *job) pairingsByTable() table {
	firsts := slices.DeleteFunc(j.seats(j.round), func(s *seat) bool { return s.index > 0 })
	most := len(slices.MaxFunc(firsts, func(a, b *seat) int { return len(a.names) - len(b.names) }).names)
	fields, ratings := []field[*seat]{tableField}, dossier.Into(j.event, j.round)
	for i, title := range scoring.SeatNames(most) {
		fields = append(fields, field[*seat]{column{title: title, strong: most <= 2}, func(s *seat) cell {
			if i >= len(s.names) {
				return cell{}
			}
			return text(ratings.Beside(s.names[i], s.table.Players[i]))
		}})
		if most <= 2 {
			fields = append(fields, field[*seat]{j.lineupColumn(), func(s *seat) cell {
				if i >= len(s.names) {
					return cell{}
				}
				return text(doubles.Lineup(j.event, j.event.Player(s.table.Players[i])))
			}})
		}
	}
	if most == 1 {
		fields[1].title = nameField.title
	}
	if j.profile.HostWord != "" {
		fields = append(fields, field[*seat]{column{title: j.profile.HostWord}, (*seat).host})
	}
	t := tabulate("Pairings by table", firsts, append(fields, gapFields(ratings)...))
	t.note = when(len(ratings) > 0, "Ratings are in brackets. The gap is a table's highest less its lowest.")
	return t
}

// pairingsByName is in the order of the alphabet, where Émile stands among the Es.
func (j *job) pairingsByName() table {
	seats, alphabet := j.seats(j.round), collate.New(language.BritishEnglish)
	seats = append(seats, j.reserveSeats()...)
	slices.SortStableFunc(seats, func(a, b *seat) int { return alphabet.CompareString(a.player.Name, b.player.Name) })
	ratings := dossier.Into(j.event, j.round)
	return tabulate("Pairings by name", seats, slices.Concat([]field[*seat]{playerField, tableField}, j.seatingFields(),
		ratingFields(ratings, (*seat).id), gapFields(ratings)))
}
