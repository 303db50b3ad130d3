package setup

import (
	"errors"
	"regexp"
	"slices"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/format/teams"
	"muster/scoring"
)

// newTeams makes the Teams tab: how a match is won, and how teams are ranked.
func newTeams(hub *screen.Hub) *settingsTab {
	t := newSettingsTab(hub, "rules for teams")
	t.rescores = func(*scoring.Event, *settings) bool { return true }
	t.build = func(*scoring.Profile) (left, right *fyne.Container) {
		f := &t.form
		size := card("Teams", whole(f, "Players in a match", func(s *settings) *int { return &s.Teams.Size }),
			note("A squad may be larger. Whoever is left out of a match is a reserve for that round."))
		left = kit.Column(size, presetCard(t), matchCard(f))
		order := newOrdering(f, orderKeys[scoring.TeamKey]{
			title: "Order of teams", blank: "None: the usual order holds",
			about: "Teams are paired on the first. Points have each match's cap and bonus, and TP have neither.",
			all:   scoring.TeamKeys, label: func(key scoring.TeamKey) string { return teams.Label(hub.Shown.Event, key) },
		}, func(s *settings) *[]scoring.TeamKey { return &s.Teams.Order })
		return left, kit.Column(card("Match points",
			whole(f, "For a win", func(s *settings) *int { return &s.Teams.Win }),
			whole(f, "For a draw", func(s *settings) *int { return &s.Teams.Draw }),
			whole(f, "For a loss", func(s *settings) *int { return &s.Teams.Loss })),
			card("Order of teams", order.content))
	}
	return t
}

// presetCard has a button for each preset, which fills in the fields and applies nothing.
func presetCard(t *settingsTab) *fyne.Container {
	about := note("A preset fills in the fields. Check them against your event pack.")
	button := func(name string, preset func(size int) teams.Preset) *kit.Button {
		return kit.NewButton(name, func() {
			s := t.hub.Shown.Settings.Clone()
			// A field at fault says so itself, and the preset replaces it.
			_ = t.form.into(&s)
			chosen := preset(s.Teams.Size)
			s.Teams = chosen.Rules
			about.Set(chosen.Summary + " Check the figures against your event pack.")
			t.form.fill(&s)
		})
	}
	buttons := kit.Flow(button("Usual", func(size int) teams.Preset {
		return teams.Preset{Summary: "The higher sum of TP wins a match.", Rules: teams.Usual(size)}
	}))
	for i, preset := range teams.Presets(t.hub.Shown.Settings.Teams.Size) {
		buttons.Add(button(preset.Name, func(size int) teams.Preset { return teams.Presets(size)[i] }))
	}
	return card("Presets", buttons, about)
}

// rangeMark is what stands between the figures of "60-100" or "60 to 100".
var rangeMark = regexp.MustCompile(`(\d)(?:-| - | ?– ?| to )`)

func matchCard(f *form[settings]) *fyne.Container {
	rules := []option[scoring.MatchRule]{
		{"The higher sum of TP", scoring.MatchByTP}, {"More games won", scoring.MatchByGames},
	}
	asCap := notation[[]int]{line: wide, hint: "None, or such as 60, 100", format: formatList,
		parse: func(text string) ([]int, error) {
			figures, err := parseList(rangeMark.ReplaceAllString(text, "$1,"))
			if err == nil && !slices.Contains([]int{0, 2}, len(figures)) {
				err = errors.New("Type the least and the most, such as 60, 100, or leave this blank.")
			}
			return figures, err
		}}
	return card("A match",
		choice(f, "Is won by", rules, func(s *settings) *scoring.MatchRule { return &s.Teams.Match }),
		whole(f, "Greatest lead that is still a draw", func(s *settings) *int { return &s.Teams.DrawMargin }),
		entry(f, "Least and most points", asCap, func(s *settings) *[]int { return &s.Teams.Cap }),
		whole(f, "Bonus points for the winner", func(s *settings) *int { return &s.Teams.WinBonus }))
}
