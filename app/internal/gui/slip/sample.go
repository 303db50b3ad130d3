package slip

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/form"
	"muster/internal/say"
	"muster/scoring"
)

// Sample is a slip that belongs to no table and is never saved: a way to try "what if" on any scenario.
type Sample struct {
	Form *View

	aides    Aides
	choices  []scoring.Rules
	scenario *kit.Select
	seats    *kit.Select
	seatsBox *fyne.Container
	holder   *fyne.Container
	content  *fyne.Container
}

// NewSample makes a sample slip. Offer gives it its rules.
func NewSample(aides Aides) *Sample {
	s := &Sample{aides: aides, holder: kit.Grow(kit.Row())}
	s.scenario = kit.NewSelect(nil, func(int) { s.start(nil) })
	s.seats = kit.NewSelect(nil, func(int) { s.start(nil) })
	s.seatsBox = kit.Sized(130, 0, s.seats)
	s.content = kit.Column(kit.Row(kit.Grow(s.scenario), s.seatsBox, kit.NewButton("Clear", func() {
		s.start(nil)
		s.Form.Focus()
	})), s.holder)
	return s
}

// Content is the sample, to be given room to grow.
func (s *Sample) Content() fyne.CanvasObject { return s.content }

// Offer sets the rules to choose from, all of one game, and the one to show. A finished slip stays if it still fits.
func (s *Sample) Offer(choices []scoring.Rules, chosen int) {
	var kept *scoring.Slip
	if s.Form != nil && s.Form.State.Result != nil && s.Form.Rules.Scenario.ID == choices[chosen].Scenario.ID {
		kept = &s.Form.State.Result.Slip
	}
	s.choices = choices
	label := func(r scoring.Rules) string { return ScenarioLabel(r.Scenario) }
	s.scenario.Offer(kit.Labels(choices, label), chosen)
	kit.Allow(len(choices) > 1, s.scenario)
	profile := choices[0].Game.Profile()
	var sizes []string
	for seats := profile.MinSeats; seats <= profile.MaxSeats; seats++ {
		sizes = append(sizes, say.Count(seats, "player", "players"))
	}
	kit.Reveal(len(sizes) > 1, s.seatsBox)
	if !slices.Equal(sizes, s.seats.Options) {
		s.seats.Offer(sizes, 0)
	}
	s.start(kept)
}

func (s *Sample) start(kept *scoring.Slip) {
	rules := s.choices[s.scenario.SelectedIndex()]
	names := scoring.SeatNames(rules.Game.Profile().MinSeats + s.seats.SelectedIndex())
	s.Form = New(form.Table{Rules: rules, Names: names, Use: form.AsSample}, s.aides(rules.Game))
	if kept != nil {
		if _, err := rules.Game.Score(rules, *kept, len(names)); err == nil {
			s.Form.Load(kept)
		}
	}
	kit.Put(s.holder, s.Form.Content())
	kit.Settle(s.content)
}

// ScenarioLabel names a scenario where it is chosen, and says so if its rules are unconfirmed.
func ScenarioLabel(s *scoring.Scenario) string {
	if s.Unconfirmed != "" {
		return s.Name + " (unconfirmed)"
	}
	return s.Name
}
