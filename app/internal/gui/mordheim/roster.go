package mordheim

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/app/internal/gui/kit"
	rules "muster/scoring/mordheim"
)

// roster is the tab of the warriors, the fallen after the living, with the warband's items and effects.
type roster struct {
	*page
	members                             []rules.Member
	grid                                *kit.Grid
	hire, advance, change, dismiss, die *kit.Button
	injure, equip, rename, promote      *kit.Button
	handOver                            *kit.Button
	notes                               *fyne.Container
	layout                              *fyne.Container
}

func newRoster(p *page) *roster {
	r := &roster{page: p, notes: kit.Column()}
	r.grid = kit.NewGrid(r.row, kit.Col{Title: "Warrior", Share: 3}, kit.Col{Title: "Kind", Share: 4},
		kit.Figures("XP", 44), kit.Figures("Rating", 60),
		kit.Col{Title: "Advances", Width: 96, Align: fyne.TextAlignCenter}, kit.Col{Title: "Notes", Share: 6})
	r.grid.Blank, r.grid.OnChoose = "Nobody yet. Hire the leader, or paste the whole warband.", func(int) { r.allow() }
	withChosen := func(ask func(name string)) func() {
		return func() {
			if m := r.chosen(); m != nil {
				ask(m.Name)
			}
		}
	}
	r.grid.OnOpen = func(int) { withChosen(p.askChange)() }
	r.hire = kit.Primary("Hire…", p.askRecruit).With(theme.ContentAddIcon())
	r.advance = kit.NewButton("Advance…", withChosen(p.askAdvance))
	r.change = kit.NewButton("Change…", withChosen(p.askChange))
	r.handOver = kit.NewButton("Give an artefact…", withChosen(p.askHandover))
	r.die = kit.NewButton("Died…", withChosen(func(name string) { p.askLoss(true, name) }))
	r.dismiss = kit.NewButton("Dismiss…", withChosen(func(name string) { p.askLoss(false, name) }))
	r.injure = kit.NewButton("Injury…", withChosen(p.askInjury))
	r.equip = kit.NewButton("Equip…", withChosen(p.askOutfit))
	r.rename = kit.NewButton("Rename…", withChosen(p.askRenaming))
	r.promote = kit.NewButton("Promote…", withChosen(p.askPromotion))
	buttons := kit.Flow(r.hire, r.advance, r.change, r.equip, r.injure, r.rename, r.promote, r.die, r.dismiss,
		r.handOver, kit.NewButton("Paste or import…", p.askImport))
	r.layout = kit.Column(buttons, kit.Share(3, r.grid), kit.Grow(kit.Scroll(r.notes)))
	return r
}

func (r *roster) focus() { kit.Focus(r.hire) }

// chosen gives nil unless the chosen row is of someone who serves.
func (r *roster) chosen() *rules.Member {
	if i := r.grid.Chosen; i >= 0 && r.members[i].Fate == "" {
		return &r.members[i]
	}
	return nil
}

func (r *roster) allow() {
	m := r.chosen()
	kit.Allow(m != nil, r.change, r.dismiss, r.injure, r.equip, r.rename)
	kit.Allow(m != nil && m.Kind == rules.Henchmen && !m.NoExperience, r.promote)
	kit.Allow(m != nil && r.round > 0, r.die)
	kit.Allow(m != nil && m.AdvancesDue() > 0, r.advance)
	kit.Allow(m != nil && m.Kind == rules.Hero, r.handOver)
}

func (r *roster) draw() fyne.CanvasObject {
	w := r.warband
	r.members = slices.Concat(w.Roster, w.Former)
	r.grid.Fill(len(r.members), max(r.grid.Chosen, 0))
	kit.Reveal(len(artefacts(w)) > 0, r.handOver)
	r.allow()
	items := kit.Paragraph("None recorded.", kit.Muted)
	if len(w.Items) > 0 {
		items = kit.Paragraph(strings.Join(kit.Labels(w.Items, rules.Item.String), ", "), kit.Ink)
	}
	kit.Put(r.notes, leaderless(w), columns(200, 8, stage("Items", false, items), effects(w)))
	return r.layout
}

func (r *roster) row(i int) []kit.Item {
	m := r.members[i]
	if m.Fate != "" {
		gone := func(text string) kit.Item { return kit.Item{Text: text, Tone: kit.Muted} }
		return []kit.Item{gone(m.Name), gone(m.Role()), gone(strconv.Itoa(m.XP)), {}, {}, gone(m.Fate)}
	}
	var due kit.Item
	if n := m.AdvancesDue(); n > 0 {
		due = kit.Item{Text: strconv.Itoa(n) + " due", Tone: kit.Warn, Bold: true}
	}
	notes := m.Notes()
	if m.Equipment != "" {
		notes = append(notes, m.Equipment)
	}
	return []kit.Item{
		{Text: m.Name, Bold: m.Kind == rules.Hero}, {Text: m.Role()}, {Text: strconv.Itoa(m.XP)},
		{Text: strconv.Itoa(m.Rating())}, due, {Text: strings.Join(notes, "; ")},
	}
}

func artefacts(w *rules.Warband) []string {
	var names []string
	for _, item := range w.Items {
		if item.Artefact {
			names = append(names, item.Name)
		}
	}
	return names
}

func effects(w *rules.Warband) fyne.CanvasObject {
	text := kit.Paragraph("Nothing.", kit.Muted)
	if sentences := w.Effects(); len(sentences) > 0 {
		text = kit.Paragraph(strings.Join(sentences, "\n"), kit.Ink)
	}
	return stage("Carried into later rounds", false, text)
}

func hasLeader(w *rules.Warband) bool {
	return slices.ContainsFunc(w.Roster, func(m rules.Member) bool { return m.Leader })
}

// leaderless is a reminder that takes no room when it is not needed.
func leaderless(w *rules.Warband) *kit.Text {
	if len(w.Roster) == 0 || hasLeader(w) {
		return kit.Paragraph("", kit.Warn)
	}
	return kit.Paragraph("The warband has no leader. On the roster, choose a Hero and press Change.", kit.Warn)
}
