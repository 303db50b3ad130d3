package reports

import (
	"fmt"
	"strings"

	"muster/internal/dossier"
	"muster/scoring"
)

// rostersPages gives each player's force a page of its own.
func rostersPages(p *pages) error {
	j := p.job
	for _, player := range j.event.Players {
		force, kept := dossier.Of(j.event, player.ID, j.round)
		if !kept {
			continue
		}
		p.start(force.Name, j.progress())
		p.paragraph(joined(" · ", player.Name, force.Type), style{12, false, navy}, 0)
		p.paragraph(force.Summary(), style{12, true, navy}, 0)
		p.table(rosterTable(force), 10)
		for _, list := range force.Lists {
			p.heading(list.Title)
			p.bullets(list.Lines, bodyStyle)
		}
	}
	if p.pdf.PageCount() == 0 {
		word := strings.ToLower(j.event.Game.(dossier.Keeper).ForceWord())
		return fmt.Errorf("There are no roster sheets yet, as no player has a %s.", word)
	}
	return nil
}

func rosterTable(force dossier.Dossier) table {
	type member = dossier.Member
	return tabulate(force.Name, force.Members, []field[member]{
		{nameField.column, func(m member) cell { return text(m.Name) }},
		{column{title: "Kind"}, func(m member) cell { return text(m.Role) }},
		counted("XP", "", func(m member) int { return m.Experience }),
		counted("Rating", "", func(m member) int { return m.Rating }),
		{column{title: "Equipment"}, func(m member) cell { return text(m.Equipment) }},
		{column{title: "Notes"}, func(m member) cell { return text(m.Notes) }},
		{column{title: "Changes", blank: true}, func(member) cell { return cell{} }},
	})
}

// ratingFields is a column of ratings, or none when nobody has one.
func ratingFields[T any](ratings dossier.Ratings, who func(T) scoring.PlayerID) []field[T] {
	if len(ratings) == 0 {
		return nil
	}
	return []field[T]{{column{title: "Rating", figures: true}, func(item T) cell { return figure(ratings.Of(who(item))) }}}
}

// gapFields is a column of each table's gap in rating, or none when nobody has a rating.
func gapFields(ratings dossier.Ratings) []field[*seat] {
	if len(ratings) == 0 {
		return nil
	}
	gap := func(s *seat) cell { return figure(ratings.Gap(s.table.Players)) }
	return []field[*seat]{{column{title: "Rating gap", short: "Gap", figures: true}, gap}}
}

// figure is the cell of a number that may be missing.
func figure(digits string) cell { return cell{digits, digits != ""} }
