package setup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
)

// bonusWords has each kind's title, and the label of its bands.
var bonusWords = map[scoring.BonusKind]struct{ title, bands string }{
	scoring.VPBonus:    {title: "TP for each VP"},
	scoring.VPLead:     {"TP for a lead in VP", "Bands, in VP of lead"},
	scoring.KillsBonus: {"TP for kills", "Bands, in points killed"},
	scoring.ShareBonus: {"TP for a share killed", "Bands, in % of the army size"},
	scoring.KillsLead:  {"TP for a lead in kills", "Bands, in points of lead"},
	scoring.TallyBonus: {"TP for a side objective", "Or bands, in place of TP for each"},
}

// bonusDraft is one bonus of a system being edited.
type bonusDraft struct {
	game    *scoring.Profile
	base    scoring.Bonus
	form    form[scoring.Bonus]
	sets    []*bandsDraft
	setList *fyne.Container
	// scaled are the bands worked out for the event's army size, while it has none of its own.
	scaled      scoring.Bands
	scaledWords *kit.Text
	scaledBand  *fyne.Container
	title       *kit.Text
	fault       *kit.Text
	content     *fyne.Container
}

// bandsDraft is one set of bands. One with no edges is left out of the bonus.
type bandsDraft struct {
	base scoring.Bands
	form form[scoring.Bands]
}

func newBonusDraft(e *scoring.Event, base scoring.Bonus, changed func(), remove func(*bonusDraft)) *bonusDraft {
	type bonus = scoring.Bonus
	b := &bonusDraft{game: e.Game.Profile(), base: base, setList: kit.Column(), title: subheading(""),
		fault: note(""), scaledWords: kit.Paragraph("", kit.Warn)}
	b.form.changed = changed
	b.scaledBand = kit.Band(kit.Amber, kit.Column(b.scaledWords, kit.Flow(kit.NewButton("Confirm these bands", func() {
		added := b.addSet(b.scaled)
		changed()
		kit.FocusFirst(added)
	}))))
	lines := []fyne.CanvasObject{b.title}
	buttons := kit.Flow()
	if base.Kind == scoring.TallyBonus {
		tallies := tallyOptions(e, base.Field)
		lines = append(lines, choice(&b.form, "Tally", tallies, func(b *bonus) *string { return &b.Field }))
	}
	if base.Kind == scoring.VPBonus || base.Kind == scoring.TallyBonus {
		lines = append(lines, entry(&b.form, "TP for each", asOptional.hinted("1"), func(b *bonus) *int { return &b.Each }))
	}
	if base.Kind == scoring.VPBonus {
		units := entry(&b.form, "Count scoring units instead in", asScenarios(e),
			func(b *bonus) *[]string { return &b.UnitsIn })
		lines = append(lines, only(b.game.Can().Boards && (!b.game.Described() || len(base.UnitsIn) > 0), units))
	} else {
		for _, bands := range base.Bands {
			b.addSet(bands)
		}
		if len(base.Bands) == 0 {
			b.addSet(b.blankSet(e))
		}
		passed := tick(&b.form, "A band counts only once passed", func(b *bonus) *bool { return &b.MoreThan })
		lines = append(lines, b.setList, b.scaledBand, passed)
	}
	if base.BySize() {
		buttons.Add(kit.NewButton("Add an army size", func() {
			added := b.addSet(scoring.Bands{})
			changed()
			kit.FocusFirst(added)
		}))
	}
	buttons.Add(kit.NewButton("Remove bonus", func() { remove(b) }))
	most := entry(&b.form, "Most TP", asOptional.hinted("No limit"), func(b *bonus) *int { return &b.Most })
	b.content = group(append(lines, most, b.fault, buttons)...)
	b.form.load(&base, true)
	return b
}

func (b *bonusDraft) blankSet(e *scoring.Event) scoring.Bands {
	if b.base.BySize() {
		return scoring.Bands{ArmySize: e.Settings.ArmySize}
	}
	return scoring.Bands{}
}

func (b *bonusDraft) addSet(base scoring.Bands) fyne.CanvasObject {
	type bands = scoring.Bands
	set := &bandsDraft{base: base}
	set.form.changed = b.form.changed
	edges := asList.hinted("From the event pack, lowest first")
	edges.line = above
	size := entry(&set.form, "For an army size of", asOptional.hinted("Any"), func(b *bands) *int { return &b.ArmySize })
	lines := kit.Column(
		only(b.base.BySize(), size),
		entry(&set.form, b.game.Say(bonusWords[b.base.Kind].bands), edges, func(b *bands) *[]int { return &b.At }),
		entry(&set.form, "TP for each band", asList.hinted("1, 2, 3 and so on"), func(b *bands) *[]int { return &b.Points }))
	if b.base.ForLead() {
		costs := asList.hinted("The same")
		lines.Add(entry(&set.form, "TP that the other loses", costs, func(b *bands) *[]int { return &b.Costs }))
	}
	set.form.load(&base, true)
	b.sets = append(b.sets, set)
	b.setList.Add(lines)
	return lines
}

// read gives the bonus as typed. number is its place in the system, by which faults name it.
func (b *bonusDraft) read(number, armySize int) (scoring.Bonus, error) {
	b.title.Set(fmt.Sprintf("Bonus %d: %s", number, b.game.Say(bonusWords[b.base.Kind].title)))
	bonus := b.base
	err := b.form.into(&bonus)
	bonus.Bands = nil
	for _, set := range b.sets {
		bands := set.base
		err = cmp.Or(err, set.form.into(&bands))
		if len(bands.At) > 0 {
			bonus.Bands = append(bonus.Bands, bands)
		}
	}
	alone := bonusFault(bonus)
	b.fault.Set("")
	if alone != nil && err == nil {
		b.fault.Say(say.Capital(alone.Error())+".", kit.Bad)
	}
	b.scaled = scoring.Bands{}
	if err == nil && alone == nil {
		b.scaled = bonus.BandsFor(armySize)
	}
	given := slices.ContainsFunc(bonus.Bands, func(set scoring.Bands) bool { return set.ArmySize == b.scaled.ArmySize })
	kit.Reveal(len(b.scaled.At) > 0 && !given, b.scaledBand)
	b.scaledWords.Set(fmt.Sprintf("Scaled to %d points, the bands are %s. "+
		"Confirm them, and then mend any that differ from the event pack.", armySize, formatList(b.scaled.At)))
	if err != nil {
		return bonus, fmt.Errorf("Bonus %d: %w", number, err)
	}
	return bonus, nil
}

// bonusFault checks a bonus in a system of its own, and takes off the wrapping that says which bonus it is.
func bonusFault(bonus scoring.Bonus) error {
	err := (&scoring.System{ID: "alone", Name: "Alone", Win: 1, Bonuses: []scoring.Bonus{bonus}}).Validate()
	return cmp.Or(errors.Unwrap(err), err)
}

// tallyOptions offers the event's tallies, and the field in use even if no scenario has it.
func tallyOptions(e *scoring.Event, inUse string) []option[string] {
	var options []option[string]
	for _, tally := range desk.Tallies(e) {
		label := tally.Title(scoring.SeatNames(2))
		if slices.ContainsFunc(options, func(o option[string]) bool { return o.label == label }) {
			label += " (" + tally.Field + ")"
		}
		options = append(options, option[string]{label, tally.Field})
	}
	if !slices.ContainsFunc(options, func(o option[string]) bool { return o.value == inUse }) {
		options = append(options, option[string]{inUse + " (in no scenario)", inUse})
	}
	return options
}

// asScenarios lets scenarios be typed by name, with commas between.
func asScenarios(e *scoring.Event) notation[[]string] {
	all := desk.Scenarios(e)
	return notation[[]string]{line: wide, hint: "No scenario",
		format: func(ids []string) string {
			return strings.Join(kit.Labels(ids, func(id string) string { return nameOf(all, id) }), ", ")
		},
		parse: func(text string) (ids []string, err error) {
			for name := range strings.SplitSeq(text, ",") {
				name = strings.TrimSpace(name)
				named := func(s *scoring.Scenario) bool { return say.Key(s.Name) == say.Key(name) || s.ID == name }
				i := slices.IndexFunc(all, named)
				if i >= 0 {
					ids = append(ids, all[i].ID)
				} else if name != "" {
					return nil, fmt.Errorf("There is no scenario called %q.", name)
				}
			}
			return ids, nil
		}}
}
