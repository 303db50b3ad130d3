package reports

import (
	"bytes"
	"fmt"

	"muster/internal/doubles"
	"muster/internal/formats"
	"muster/scoring"
)

const mastersAwards = 3

func mastersXLSX(j *job, file *bytes.Buffer) error {
	return j.writeBook(file, []sheet{j.mastersForm()})
}

func mastersCSV(j *job, file *bytes.Buffer) error { return writeCSV(file, j.mastersForm()) }

// mastersForm is laid out cell for cell as the rankings read it.
func (j *job) mastersForm() sheet {
	settings := j.event.Settings
	if settings.RankingsID == "" {
		j.warn("The event has no KoW Masters id yet, so that cell of the form is blank.")
	}
	j.warnIfUnfinished()
	won := map[scoring.PlayerID][]string{}
	for _, award := range formats.Awards(j.event) {
		if award.Podium {
			continue
		}
		winner := award.Winner
		won[winner.ID] = append(won[winner.ID], award.Title)
		if len(won[winner.ID]) > mastersAwards {
			j.warn("The form has room for %d awards each, so %s is left off for %s.", mastersAwards, award.Title, winner.Name)
		}
	}
	fields := []field[standing]{
		rankField,
		{column{title: "Player Name", strong: true}, func(s standing) cell {
			return text(doubles.Billing(j.event, s.Player))
		}},
		{column{title: "Faction"}, func(s standing) cell { return text(s.Player.Faction) }},
		{column{title: "Allies"}, func(s standing) cell { return text(s.Player.Allies) }},
		{column{title: "Wins", figures: true}, func(s standing) cell { return number(s.Wins) }},
		{column{title: "Draws", figures: true}, func(s standing) cell { return number(s.Draws) }},
		{column{title: "Losses", figures: true}, func(s standing) cell { return number(s.Losses) }},
		{column{title: "Kill Points", figures: true}, func(s standing) cell { return number(s.Kills) }},
		{column{title: "Army List"}, func(s standing) cell { return text(j.listLink(s.Player.ListLink)) }},
	}
	for i := range mastersAwards {
		fields = append(fields, field[standing]{column{title: fmt.Sprintf("Award %d", i+1)}, func(s standing) cell {
			if titles := won[s.Player.ID]; i < len(titles) {
				return text(titles[i])
			}
			return cell{}
		}})
	}
	return sheet{table: tabulate("Results", formats.Standings(j.event, j.round), fields), above: [][]cell{
		{text("KoW Masters Results Submission Form")},
		{text("Event ID"), text(settings.RankingsID)},
		{text("Event Name"), text(settings.Name)},
		{},
		{9: text("Awards (non-podium)")},
	}}
}
