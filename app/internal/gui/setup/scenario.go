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

type scenario = scoring.Scenario

// scenarioDraft is a scenario being edited, and the rounds that are to play it.
type scenarioDraft struct {
	base   *scenario
	form   form[scenario]
	rounds []*kit.Check
}

// newScenarioDraft starts with the rounds ticked that play the scenario called replaces.
func newScenarioDraft(e *scoring.Event, base *scenario, replaces string) *scenarioDraft {
	d := &scenarioDraft{base: base}
	for i, id := range e.Settings.Schedule {
		box := kit.NewCheck(fmt.Sprint("Round ", i+1), func(bool) { d.form.touch() })
		box.Set(id == replaces)
		// A round leaves a scenario by being given another, under Set-up.
		kit.Allow(id != base.ID, box)
		d.rounds = append(d.rounds, box)
	}
	return d
}

func (*scenarioDraft) titles() (heading, save string) { return "Your scenario", "Save in the event" }

var (
	asHalves   = notation[scoring.Halves]{line: above, format: scoring.Halves.String, parse: parseHalves}
	asBriefing = notation[[]string]{line: above, rows: 6, format: formatBriefing, parse: parseBriefing}
)

func parseHalves(text string) (scoring.Halves, error) {
	value, err := scoring.ParseHalves(text)
	if err != nil {
		return 0, errors.New(say.Capital(err.Error()) + ".")
	}
	return value, nil
}

func formatBriefing(paragraphs []string) string { return strings.Join(paragraphs, "\n\n") }

func parseBriefing(text string) (paragraphs []string, _ error) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			paragraphs = append(paragraphs, line)
		}
	}
	return paragraphs, nil
}

func (d *scenarioDraft) fields(changed func()) fyne.CanvasObject {
	f := &d.form
	f.changed = changed
	rounds := kit.Flow()
	for _, box := range d.rounds {
		rounds.Add(box)
	}
	all := kit.Column(entry(f, "Name", asName, func(s *scenario) *string { return &s.Name }), above("Played in", rounds))
	for i := range d.base.Parts {
		all.Add(d.part(i))
	}
	for i, rule := range d.base.HouseRules {
		all.Add(whole(f, rule.Label, func(s *scenario) *int { return &s.HouseRules[i].Value }))
	}
	roundings := []option[scoring.Rounding]{{"Rounded down", scoring.RoundDown}, {"Rounded up", scoring.RoundUp}}
	rounding := choice(f, "A half in the total is", roundings, func(s *scenario) *scoring.Rounding { return &s.Rounding })
	all.Objects = append(all.Objects,
		only(len(d.base.Parts) > 0, rounding),
		entry(f, "Briefing", asBriefing, func(s *scenario) *[]string { return &s.Briefing }),
		entry(f, "Credit", asName, func(s *scenario) *string { return &s.Credit }),
		entry(f, cautionLabel, asCaution, func(s *scenario) *string { return &s.Unconfirmed }))
	f.load(d.base, true)
	return all
}

// part offers the figures that the part has, so that no edit changes the shape of a slip that is already in.
func (d *scenarioDraft) part(i int) fyne.CanvasObject {
	f, part := &d.form, d.base.Parts[i]
	lines := []fyne.CanvasObject{subheading(fmt.Sprintf("Part %d: %s", i+1, part.Title(scoring.SeatNames(2))))}
	if part.Count > 0 {
		label := "How many there are"
		if part.EachSeat {
			label = "How many each player can have"
		}
		lines = append(lines, whole(f, label, func(s *scenario) *int { return &s.Parts[i].Count }))
	}
	if part.Value != (scoring.Worth{}) {
		values := kit.Row()
		for seat, name := range scoring.SeatNames(2) {
			value := func(s *scenario) *scoring.Halves { return &s.Parts[i].Value[seat] }
			values.Add(kit.Grow(entry(f, "VP to "+name, asHalves, value)))
		}
		lines = append(lines, values)
	}
	if len(part.Faces) > 0 {
		lines = append(lines, entry(f, "Faces in each half", asList, func(s *scenario) *[]int { return &s.Parts[i].Faces }),
			entry(f, "Flipped in turns", asList.hinted("All at once"), func(s *scenario) *[]int { return &s.Parts[i].Turns }))
	}
	if part.Percent > 0 {
		percent := func(s *scenario) *int { return &s.Parts[i].Percent }
		lines = append(lines, whole(f, "Lead needed, in % of the army size", percent))
	}
	if part.Scale != nil {
		lines = append(lines, d.scale(i)...)
	}
	if len(lines) == 1 {
		lines = append(lines, note("This is only recorded, for a scoring system to use."))
	}
	return group(lines...)
}

func (d *scenarioDraft) scale(i int) []fyne.CanvasObject {
	f, asScore := &d.form, asList
	asScore.line = narrow
	lines := []fyne.CanvasObject{
		whole(f, "Totals stand when their sum is at most", func(s *scenario) *int { return &s.Parts[i].Scale.UpTo }),
		entry(f, "Score when they are equal", asScore, func(s *scenario) *[]int { return &s.Parts[i].Scale.Equal }),
		entry(f, "Score when the loser has none", asScore, func(s *scenario) *[]int { return &s.Parts[i].Scale.None }),
	}
	for j, step := range d.base.Parts[i].Scale.Under {
		label := fmt.Sprintf("Score when the loser has under %d/%d", step.Fraction[0], step.Fraction[1])
		lines = append(lines, entry(f, label, asScore, func(s *scenario) *[]int { return &s.Parts[i].Scale.Under[j].Score }))
	}
	otherwise := func(s *scenario) *[]int { return &s.Parts[i].Scale.Otherwise }
	return append(lines, entry(f, "Score otherwise", asScore, otherwise))
}

func (d *scenarioDraft) read(e *scoring.Event) (definition, error) {
	s := d.copy()
	if err := d.form.into(s); err != nil {
		return definition{}, err
	}
	if err := s.Validate(); err != nil {
		d.blame()
		return definition{}, err
	}
	var rounds []int
	for i, box := range d.rounds {
		if box.Checked && !box.Disabled() {
			rounds = append(rounds, i+1)
		}
	}
	return definition{
		name: s.Name, rules: []scoring.Rules{e.RulesFor(s)}, words: s.Scoring(),
		encode: s.TOML, action: desk.SaveScenario(s, rounds...),
	}, nil
}

// blame marks the fields that are at fault by themselves.
// It is only for a faulty draft, as two edits may be sound together and not apart.
func (d *scenarioDraft) blame() {
	for _, one := range d.form.fields {
		if one.edited() {
			s := d.copy()
			change, err := one.parse(one.typed())
			change(s)
			one.fault.SetError(cmp.Or(err, s.Validate()))
		}
	}
}

// copy gives the scenario before any edit, with scales of its own, which Clone shares.
func (d *scenarioDraft) copy() *scenario {
	s := d.base.Clone()
	for i, part := range s.Parts {
		if part.Scale != nil {
			s.Parts[i].Scale = new(*part.Scale)
			s.Parts[i].Scale.Under = slices.Clone(part.Scale.Under)
		}
	}
	return s
}
