package rounds

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/format/teams"
	"muster/scoring"
)

// renderMatches gives the grid its rows and columns in a team event.
func (v *draftView) renderMatches(e *scoring.Event) {
	v.matches, v.teamRanks = matchRows(v.draft), map[scoring.TeamID]teams.Standing{}
	for _, s := range teams.PairingOrder(e, v.draft.Number-1) {
		v.teamRanks[s.ID] = s
	}
	key := teams.Label(e, teams.Order(e)[0])
	v.grid.Row = v.matchRow
	v.grid.Cols = []kit.Col{
		kit.Figures("Tables", 70), {Title: "Teams", Share: 4}, kit.Figures(v.rankTitle(), 60),
		kit.Figures(key, kit.Fitting(key, 60)), {Width: 10}, {Title: "Notes", Share: 3},
	}
}

func matchRows(d *desk.Draft) []teams.Match {
	matches := slices.DeleteFunc(d.Matches(), func(m teams.Match) bool { return len(m.Games) == 0 })
	return byesFirst(matches, teams.Match.IsBye)
}

// rowOf gives the row that has a table of the draft, or -1.
func (v *draftView) rowOf(d *desk.Draft, table int) int {
	if table < 0 {
		return table
	}
	if teams.On(v.hub.Shown.Event) {
		return matchAt(matchRows(d), d.Tables[table])
	}
	return slices.IndexFunc(tableRows(d), func(t scoring.Table) bool { return t.Players[0] == d.Tables[table].Players[0] })
}

func (v *draftView) matchRow(i int) []kit.Item {
	if v.draft == nil || i >= len(v.matches) {
		return nil
	}
	m := v.matches[i]
	both := func(word func(teams.Tally) string) kit.Item {
		item := kit.Item{Text: word(m.Sides[0]), Even: true}
		if !m.IsBye() {
			item.Under = word(m.Sides[1])
		}
		return item
	}
	var tags []string
	for _, g := range m.Games {
		tags = append(tags, v.draft.Tags(g.Table, v.checks)...)
	}
	slices.Sort(tags)
	if v.walksOver(m) {
		tags = slices.Insert(tags, 0, "walkover")
	}
	return []kit.Item{
		{Text: v.blockWords(m), Bold: true}, both(func(t teams.Tally) string { return t.Name }),
		both(func(t teams.Tally) string { return fmt.Sprint(v.teamRanks[t.ID].Rank) }),
		both(func(t teams.Tally) string {
			s := v.teamRanks[t.ID]
			return s.Figure(teams.Order(v.event)[0])
		}), {}, v.notes(m.Games[0].Table, slices.Compact(tags)),
	}
}

// walksOver reports whether a whole team is without a match because its opponent in a cut has left.
func (v *draftView) walksOver(m teams.Match) bool {
	return m.IsBye() && v.draft.WalksOver(m.Games[0].Table)
}

func (v *draftView) blockWords(m teams.Match) string {
	switch {
	case v.walksOver(m):
		return "–"
	case m.IsBye():
		return "bye"
	}
	return desk.HallText(m.Tables())
}

func (v *draftView) matchTitle(m teams.Match) string {
	if v.walksOver(m) {
		return m.Sides[0].Name + ": walkover"
	}
	return m.Title()
}

// matchWords says why two teams meet, and who starts against whom.
func (v *draftView) matchWords(m teams.Match) string {
	lines := []string{v.draft.Explain(m.Games[0].Table), ""}
	for _, g := range m.Games {
		name := v.event.Player(g.Table.Players[0]).Name
		switch {
		case m.IsBye():
			lines = append(lines, name)
		case g.Table.IsBye():
			lines = append(lines, name+" has a walkover")
		default:
			lines = append(lines, desk.Seating(v.event, g.Table))
		}
	}
	if !m.IsBye() && !v.draft.Amends() {
		lines = append(lines, "", "The captains' match-ups are recorded once the round is published.")
	}
	return strings.Join(lines, "\n")
}

// swapTeams asks for two teams. The second starts blank, so that Enter alone swaps nobody.
func (v *draftView) swapTeams() {
	squads := slices.DeleteFunc(desk.SearchTeams(v.event, ""), func(s teams.Squad) bool {
		return !slices.ContainsFunc(v.matches, func(m teams.Match) bool { return m.SideOf(s.ID) >= 0 })
	})
	names := kit.Labels(squads, func(s teams.Squad) string { return s.Name })
	first, second := kit.NewSelect(nil, nil), kit.NewSelect(nil, nil)
	first.Offer(names, slices.Index(names, v.matches[v.grid.Chosen].Sides[0].Name))
	second.Offer(names, -1)
	(&kit.Dialog{
		Title: "Swap two teams", OK: "Swap",
		Body: kit.Column(kit.Field("Team", first), kit.Field("Changes places with", second)),
		OnOK: func() error {
			switch {
			case v.draft == nil:
				return errors.New("The draft has gone.")
			case second.SelectedIndex() < 0 || second.SelectedIndex() == first.SelectedIndex():
				kit.Focus(second)
				return errors.New("Choose a second team.")
			}
			d, err := v.draft.SwapTeams(squads[first.SelectedIndex()].ID, squads[second.SelectedIndex()].ID)
			if err == nil {
				v.set(&d)
			}
			return err
		},
	}).Show(v.hub.Canvas())
}

// swapSides swaps whatever is paired: teams, or else players.
func (v *draftView) swapSides() {
	if teams.On(v.hub.Shown.Event) {
		v.swapTeams()
	} else {
		v.swap()
	}
}
