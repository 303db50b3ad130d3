package reports

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/internal/dossier"
	"muster/internal/doubles"
	"muster/internal/formats"
	"muster/internal/games"
	"muster/scoring"
)

type standing = scoring.Standing

var (
	rankField  = counted("Rank", "#", func(s standing) int { return s.Rank })
	vpField    = counted("VP", "", func(s standing) int { return s.VP })
	killsField = counted("Kills", "", func(s standing) int { return s.Kills })

	nameField = field[standing]{column{title: "Name", strong: true}, func(s standing) cell {
		return text(s.Player.Name)
	}}
	clubField = field[standing]{column{title: "Club", minor: true}, func(s standing) cell {
		return text(s.Player.Club)
	}}
	tpField = field[standing]{column{title: "TP", figures: true, strong: true}, func(s standing) cell {
		return points(s.TP)
	}}
	notesField = field[standing]{column{title: "Notes", notes: true}, func(s standing) cell {
		return text(standingNotes(s))
	}}
)

func (j *job) factionWord() string { return cmp.Or(j.profile.FactionWord, "Faction") }

func (j *job) factionNoun() string { return strings.ToLower(j.factionWord()) }

func standingID(s standing) scoring.PlayerID { return s.Player.ID }

func standingNotes(s standing) string {
	return joined(", ",
		when(s.Player.Disqualified, "disqualified"), when(s.Player.Status == scoring.Dropped, "dropped"),
		when(s.Adjusted > 0, "bonus "+s.Adjusted.String()), when(s.Adjusted < 0, "penalty "+(-s.Adjusted).String()),
		when(s.Provisional, "provisional"), s.Missing, when(s.ByHand, "set by hand"),
		when(s.AskedByes > 0, "asked for a bye"))
}

func (j *job) standingsTable() table {
	faction := func(s standing) cell { return text(s.Player.Faction) }
	fields := []field[standing]{
		rankField, nameField, clubField, {column{title: j.factionWord(), minor: true}, faction}, tpField,
		inTerms(j, vpField),
	}
	fields = slices.Insert(fields, 2, teamFields(j, standingID)...)
	standings := formats.Standings(j.event, j.round)
	fields = slices.Insert(fields, 2, peopleFields(j, func(s standing) *scoring.Player { return s.Player })...)
	if games.ShowsKills(j.event, standings) {
		fields = append(fields, inTerms(j, killsField))
	}
	fields = append(fields,
		counted("Wins", "W", func(s standing) int { return s.Wins }),
		counted("Draws", "D", func(s standing) int { return s.Draws }),
		counted("Losses", "L", func(s standing) int { return s.Losses }))
	for _, t := range games.ShownTiebreaks(j.event, standings) {
		if t != scoring.ByVP && t != scoring.ByKills && t != scoring.ByWins {
			label := j.event.Label(t)
			heading := column{title: label, short: strings.Replace(label, "difference", "diff", 1), figures: true, minor: true}
			fields = append(fields, field[standing]{heading, func(s standing) cell { return cell{s.Shown(t), true} }})
		}
	}
	ratings := ratingFields(dossier.After(j.event, j.round), standingID)
	t := tabulate("Standings", standings, slices.Concat(fields, ratings, []field[standing]{notesField}))
	t.podium, t.pinned, t.note = j.podium(), 2, j.rankOrder()
	return t
}

func (j *job) podium() int {
	if j.event.Scored() == 0 {
		return 0
	}
	return 3
}

func (j *job) rankOrder() string {
	order := []string{"TP"}
	for _, t := range j.event.Settings.Tiebreaks {
		order = append(order, j.event.Label(t))
	}
	return "Ranks go by " + strings.Join(order, ", then ") + ", and last by lot."
}

func (j *job) judged() bool {
	e := j.event
	return len(e.Marks)+len(e.Votes)+len(e.RubricMarks)+len(e.GameMarks) > 0
}

func (j *job) overallTable() table {
	type line = scoring.Overall
	mark := func(points *int) cell {
		if points == nil {
			return cell{}
		}
		return number(*points)
	}
	t := tabulate("Overall", formats.Overall(j.event), []field[line]{
		{rankField.column, func(o line) cell { return number(o.Rank) }},
		{nameField.column, func(o line) cell { return text(doubles.Billing(j.event, o.Battle.Player)) }},
		{column{title: "Total", figures: true, strong: true}, func(o line) cell { return points(o.Total) }},
		{column{title: "Battle", figures: true}, func(o line) cell { return points(o.Battle.TP) }},
		{column{title: "Paint", figures: true}, func(o line) cell { return mark(o.Paint) }},
		{column{title: "Sports", figures: true}, func(o line) cell { return mark(o.Sports) }},
		{column{title: "Battle rank", figures: true, minor: true}, func(o line) cell { return number(o.Battle.Rank) }},
		{notesField.column, func(o line) cell { return text(standingNotes(o.Battle)) }},
	})
	t.podium, t.pinned = j.podium(), 2
	t.note = "Overall is Battle plus the judged scores. A blank is unjudged, which is not zero."
	return t
}

// crossTable has each player's game and TP in every round.
func (j *job) crossTable() table {
	fields := []field[standing]{rankField, nameField, tpField}
	for _, round := range j.event.Rounds {
		seats := seatsByPlayer(j.seats(round.Number))
		game := func(s standing) cell { return text(seats[s.Player.ID].summary()) }
		tp := func(s standing) cell { return seats[s.Player.ID].tp() }
		fields = append(fields,
			field[standing]{column{title: fmt.Sprintf("Round %d", round.Number)}, game},
			field[standing]{column{title: fmt.Sprintf("R%d TP", round.Number), figures: true}, tp})
	}
	t := tabulate("Cross-table", formats.Standings(j.event, j.round), append(fields, notesField))
	t.pinned = 2
	return t
}

// fallbackTable names opponents by rank, so that a round can be paired from it by eye.
func (j *job) fallbackTable() table {
	ranks := formats.Ranks(j.event, j.round)
	rounds := make([]map[scoring.PlayerID]*seat, j.round)
	for i := range rounds {
		rounds[i] = seatsByPlayer(j.seats(i + 1))
	}
	history := func(words func(*seat) []string) func(standing) cell {
		return func(s standing) cell {
			var all []string
			for _, round := range rounds {
				if seat := round[s.Player.ID]; seat != nil {
					all = append(all, words(seat)...)
				}
			}
			return text(strings.Join(all, ", "))
		}
	}
	met := history(func(s *seat) (met []string) {
		if s.table.IsBye() {
			return []string{"bye"}
		}
		for _, id := range s.table.Players {
			switch {
			case id == s.player.ID || !s.table.Result.Met():
			case ranks[id] == 0:
				met = append(met, "ringer")
			default:
				met = append(met, strconv.Itoa(ranks[id]))
			}
		}
		return met
	})
	tables := history(func(s *seat) []string {
		if s.table.IsBye() {
			return nil
		}
		return []string{s.where().text}
	})
	fields := []field[standing]{rankField, nameField, clubField, tpField, inTerms(j, vpField)}
	fields = slices.Insert(fields, 2, teamFields(j, standingID)...)
	standings := formats.Standings(j.event, j.round)
	if games.ShowsKills(j.event, standings) {
		fields = append(fields, inTerms(j, killsField))
	}
	t := tabulate("Standings", standings, append(fields, []field[standing]{
		{column{title: "Has met"}, met}, {column{title: "Tables"}, tables},
		{notesField.column, func(s standing) cell {
			needs := when(s.Player.FixedTable > 0, fmt.Sprintf("needs table %d", s.Player.FixedTable))
			return text(joined(", ", standingNotes(s), needs))
		}},
		{column{title: "Next table", blank: true}, func(standing) cell { return cell{} }},
	}...))
	t.note = j.rankOrder()
	if j.profile.MaxSeats > 1 && j.round > 0 {
		t.note += " “Has met” gives opponents by their rank on this sheet."
	}
	return t
}

func (j *job) awardsTable() table {
	type award = scoring.Award
	awards := formats.Awards(j.event)
	t := tabulate("Awards", awards, []field[award]{
		{column{title: "Award"}, func(a award) cell { return text(a.Title) }},
		{column{title: "Winner", strong: true}, func(a award) cell { return text(doubles.Billing(j.event, a.Winner)) }},
		{clubField.column, func(a award) cell { return text(a.Winner.Club) }},
		{column{title: j.factionWord(), minor: true}, func(a award) cell { return text(a.Winner.Faction) }},
		{column{title: "Won with"}, func(a award) cell { return text(a.Detail) }},
	})
	t.podium = len(slices.DeleteFunc(awards, func(a award) bool { return !a.Podium }))
	return t
}
