package setup

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/scoring"
)

// systemDraft is a scoring system being edited.
type systemDraft struct {
	event   *scoring.Event
	base    *scoring.System
	form    form[scoring.System]
	bonuses []*bonusDraft
	list    *fyne.Container
	kinds   *kit.Select
}

func newSystemDraft(e *scoring.Event, base *scoring.System) *systemDraft {
	return &systemDraft{event: e, base: base, list: kit.Column()}
}

func (*systemDraft) titles() (heading, save string) { return "Your scoring system", "Save and use" }

func (d *systemDraft) fields(changed func()) fyne.CanvasObject {
	type system = scoring.System
	f, p := &d.form, d.event.Game.Profile()
	f.changed = changed
	points := asWhole
	points.line = above
	all := kit.Column(entry(f, "Name", asName, func(s *system) *string { return &s.Name }), kit.Row(
		kit.Grow(entry(f, "TP for a win", points, func(s *system) *int { return &s.Win })),
		kit.Grow(entry(f, "A draw", points, func(s *system) *int { return &s.Draw })),
		kit.Grow(entry(f, "A loss", points, func(s *system) *int { return &s.Loss }))))
	if p.MaxSeats > 2 || len(d.base.Places) > 0 {
		all.Add(d.places(p))
	}
	for _, bonus := range d.base.Bonuses {
		d.addBonus(bonus)
	}
	kinds := []scoring.BonusKind{scoring.VPBonus, scoring.VPLead}
	if p.Can().Kills {
		kinds = append(kinds, scoring.KillsBonus, scoring.ShareBonus, scoring.KillsLead)
	}
	tallies := desk.Tallies(d.event)
	if len(tallies) > 0 {
		kinds = append(kinds, scoring.TallyBonus)
	}
	titles := kit.Labels(kinds, func(kind scoring.BonusKind) string { return bonusWords[kind].title })
	d.kinds = kit.NewSelect(p.SayAll(titles), nil)
	add := kit.NewButton("Add a bonus", func() {
		bonus := scoring.Bonus{Kind: kinds[d.kinds.SelectedIndex()]}
		if bonus.Kind == scoring.TallyBonus {
			bonus.Field = tallies[0].Field
		}
		added := d.addBonus(bonus)
		changed()
		kit.FocusFirst(added.content)
	})
	deciders := []option[scoring.Decider]{{"The board", ""}, {"The TP", scoring.TPDecides}}
	outcome := choice(f, "Wins and losses follow", deciders, func(s *system) *scoring.Decider { return &s.Outcome })
	order := newTiebreaks(f, func() *scoring.Event { return d.event },
		func(s *system) *[]scoring.Tiebreak { return &s.Tiebreaks })
	all.Objects = append(all.Objects, d.list, kit.Row(kit.Grow(d.kinds), add),
		only(p.MinSeats <= 2 && p.MaxSeats >= 2, outcome), group(subheading("Tiebreaks"), order.content),
		entry(f, "Credit", asName, func(s *system) *string { return &s.Credit }),
		entry(f, cautionLabel, asCaution, func(s *system) *string { return &s.Unconfirmed }))
	f.load(d.base, true)
	return all
}

// places has a field for every size of table that the game or the system has. read takes out those left blank.
func (d *systemDraft) places(p *scoring.Profile) fyne.CanvasObject {
	lines := []fyne.CanvasObject{
		subheading("TP for places"), note("First place first. Left blank, a table scores by win, draw and loss."),
	}
	given := d.base.Places
	d.base.Places = nil
	for seats := 2; seats <= scoring.MaxSeats; seats++ {
		var points []int
		if i := slices.IndexFunc(given, func(list []int) bool { return len(list) == seats }); i >= 0 {
			points = given[i]
		} else if seats < p.MinSeats || seats > p.MaxSeats {
			continue
		}
		as, at := asList, len(d.base.Places)
		as.parse = func(text string) ([]int, error) {
			list, err := parseList(text)
			if err == nil && len(list) > 0 && len(list) != seats {
				err = fmt.Errorf("A table of %d needs %d figures, one for each place.", seats, seats)
			}
			return list, err
		}
		d.base.Places = append(d.base.Places, points)
		list := func(s *scoring.System) *[]int { return &s.Places[at] }
		lines = append(lines, entry(&d.form, fmt.Sprint("At a table of ", seats), as, list))
	}
	return group(lines...)
}

func (d *systemDraft) addBonus(bonus scoring.Bonus) *bonusDraft {
	added := newBonusDraft(d.event, bonus, d.form.changed, func(gone *bonusDraft) {
		d.bonuses = slices.DeleteFunc(d.bonuses, func(b *bonusDraft) bool { return b == gone })
		d.list.Remove(gone.content)
		d.form.changed()
		kit.Focus(d.kinds)
	})
	d.bonuses = append(d.bonuses, added)
	d.list.Add(added.content)
	return added
}

func (d *systemDraft) read(e *scoring.Event) (definition, error) {
	system := d.base.Clone()
	err := d.form.into(system)
	system.Places, system.Bonuses = slices.DeleteFunc(system.Places, func(list []int) bool { return len(list) == 0 }), nil
	for i, draft := range d.bonuses {
		bonus, fault := draft.read(i+1, e.Settings.ArmySize)
		system.Bonuses, err = append(system.Bonuses, bonus), cmp.Or(err, fault)
	}
	if err = cmp.Or(err, system.Validate()); err != nil {
		return definition{}, err
	}
	sound := definition{
		name: system.Name, words: e.Game.Profile().SayAll(system.DescribeFor(e.Settings.ArmySize, e.Scheduled()...)),
		cautions: desk.SystemCautions(e, system), encode: system.TOML, action: desk.SetSystem(system),
	}
	for _, scenario := range e.Scheduled() {
		rules := e.RulesFor(scenario).WithTiebreaks(desk.TiebreaksUnder(e, system))
		rules.System = system
		sound.rules = append(sound.rules, rules)
	}
	return sound, nil
}
