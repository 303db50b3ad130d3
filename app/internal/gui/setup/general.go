package setup

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/public"
	"muster/app/internal/gui/screen"
	"muster/internal/say"
	"muster/scoring"
)

// general is the Set-up tab.
type general struct {
	*settingsTab
	schedule       *schedule
	cautions       *cautions
	logo           *logoRow
	pinState       *kit.Text
	setPIN, forget *kit.Button
}

func newGeneral(hub *screen.Hub) *general {
	g := &general{settingsTab: newSettingsTab(hub, "set-up"), cautions: newCautions(), logo: newLogoRow(hub)}
	g.pinState = kit.Paragraph("", kit.Muted)
	g.schedule = newSchedule(&g.form)
	g.setPIN = kit.NewButton("", func() { public.ChoosePIN(hub, "Set the PIN", func() {}) })
	g.forget = kit.NewButton("Remove the PIN", func() { hub.Try(hub.After("Removed the PIN", hub.Desk.ResetPIN())) })
	g.build = g.cards
	g.rescores = desk.SetupRescores
	return g
}

func (g *general) cards(p *scoring.Profile) (left, right *fyne.Container) {
	f := &g.form
	left = kit.Column(eventCard(f, p))
	if g.hub.Shown.Settings.Doubles {
		left.Add(kit.Note("In doubles the army size is a pair's two lists together.", kit.Muted))
	}
	if p.Described() {
		left.Add(gameCard(f))
	}
	left.Add(card("Rounds", g.schedule.content))
	slips := only(p.Can().Kills && !p.Described(), slipsCard(f))
	right = kit.Column(g.cautions.band, pairingCard(f, p), slips, card("Players' view",
		tick(f, "Hide the standings for the last round", func(s *settings) *bool { return &s.HideLastRound }),
		g.pinState, kit.Flow(g.setPIN, g.forget)))
	left.Add(occasionCard(f, g.logo))
	right.Add(paperworkCard(f))
	return left, right
}

func eventCard(f *form[settings], p *scoring.Profile) *fyne.Container {
	asID := asText.hinted("For the rankings file")
	title := p.Name
	if p.Described() {
		title = "Event"
	}
	return card(title,
		entry(f, "Name", asText, func(s *settings) *string { return &s.Name }),
		only(p.Can().ArmySize && !p.Described(), whole(f, "Army size", func(s *settings) *int { return &s.ArmySize })),
		whole(f, "Minutes in a round", func(s *settings) *int { return &s.RoundMinutes }),
		only(p.Can().Rankings, entry(f, "KoW Masters event id", asID, func(s *settings) *string { return &s.RankingsID })))
}

// gameCard describes a game that Muster does not come with.
func gameCard(f *form[settings]) *fyne.Container {
	asFactions := notation[[]string]{
		format: desk.FactionsText, line: above, hint: "With commas between them",
		parse: func(text string) ([]string, error) { return desk.ParseFactions(text), nil },
	}
	return card("Game",
		entry(f, "Name of the game", asText.hinted("Another game"), func(s *settings) *string { return &s.GameName }),
		entry(f, "Figure that decides", asText.hinted("VP"), func(s *settings) *string { return &s.VPLabel }),
		entry(f, "Second figure", asText.hinted("None"), func(s *settings) *string { return &s.KillsLabel }),
		entry(f, "Army size", asOptional.hinted("None"), func(s *settings) *int { return &s.ArmySize }),
		entry(f, "Factions", asFactions, func(s *settings) *[]string { return &s.Factions }))
}

func pairingCard(f *form[settings], p *scoring.Profile) *fyne.Container {
	var sizes []option[int]
	for seats := p.MinSeats; seats <= p.MaxSeats; seats++ {
		sizes = append(sizes, option[int]{say.Count(seats, "player", "players"), seats})
	}
	asHall := notation[[]int]{format: desk.HallText, parse: desk.ParseHall, line: wide, hint: "Such as 1-12, 15, 20-24"}
	clubs := whole(f, "Opening rounds that keep clubmates apart", func(s *settings) *int { return &s.ClubRounds })
	factions := tick(f, "Avoid facing the same "+strings.ToLower(p.FactionWord)+" twice",
		func(s *settings) *bool { return &s.AvoidFactions })
	title := "Pairing"
	if p.MaxSeats == 1 {
		title = "Tables"
	}
	onBattle := tick(f, "Pair on Battle, with bonuses and penalties", func(s *settings) *bool { return &s.PairOnBattle })
	return card(title,
		only(p.MaxSeats > 1, clubs),
		only(p.MaxSeats > 1 && (len(p.Factions) > 0 || p.Described()), factions),
		only(p.MaxSeats > 1, onBattle),
		tick(f, "New players must check in", func(s *settings) *bool { return &s.CheckIn }),
		only(len(sizes) > 1, choice(f, "Table size", sizes, func(s *settings) *int { return &s.TableSize })),
		only(p.MaxSeats > 1, whole(f, "Top tables, kept for the leaders", func(s *settings) *int { return &s.TopTables })),
		entry(f, "Tables in the hall", asHall, func(s *settings) *[]int { return &s.Hall }),
		note("Left blank, the tables are numbered from 1, as many as there are games."))
}

func slipsCard(f *form[settings]) *fyne.Container {
	return card("Slips",
		toggle(f, "Slips ask for kills", false, func(s *settings) *bool { return &s.NoKills }),
		note("When this is clear, they ask only where the scenario or the scoring system needs kills."))
}

func (g *general) Render(s *screen.Snapshot) {
	g.schedule.offer(s.Event)
	g.logo.show(s.Event)
	g.cautions.set(desk.Cautions(s.Event))
	label, state := "Set a PIN…", "There is no PIN yet. A PIN keeps players from leaving their view."
	if s.HasPIN {
		label, state = "Change the PIN…", "Leaving the players' view takes the PIN."
	}
	g.setPIN.SetText(label)
	g.pinState.Set(state)
	allow(s.HasPIN, g.forget, g.setPIN)
	g.settingsTab.Render(s)
}

// cautions is an amber band that shows only when there is something to check.
type cautions struct {
	band *fyne.Container
	text *kit.Text
}

func newCautions() *cautions {
	text := kit.Paragraph("", kit.Warn)
	return &cautions{band: kit.Band(kit.Amber, text), text: text}
}

func (c *cautions) set(sentences []string) {
	c.text.Set(strings.Join(sentences, "\n"))
	kit.Reveal(c.text.Text != "", c.band)
}
