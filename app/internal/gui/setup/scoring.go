package setup

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/scoring"
)

// newScoring makes the Scoring tab: tiebreaks, games that were not played out, and judged scores.
func newScoring(hub *screen.Hub) *settingsTab {
	t := newSettingsTab(hub, "scoring settings")
	t.rescores = func(*scoring.Event, *settings) bool { return true }
	t.terms = func(p *scoring.Profile) string { return fmt.Sprint(p.Say("VP, Kills"), p.Can()) }
	t.build = func(p *scoring.Profile) (left, right *fyne.Container) {
		order := eventTiebreaks(t)
		left = kit.Column(card("Tiebreaks", order.content), judgingCard(&t.form))
		return left, kit.Column(byeCard(&t.form, p), unplayedCard(&t.form, p),
			only(p.Can().Endings, concessionCard(&t.form, p)), only(p.Can().Endings, timeOutCard(&t.form, p)))
	}
	return t
}

func byeCard(f *form[settings], p *scoring.Profile) *fyne.Container {
	outcomes := []option[scoring.Outcome]{{"A win", scoring.Win}, {"A draw", scoring.Draw}, {"A loss", scoring.Loss}}
	return card("Byes",
		choice(f, "A bye counts as", outcomes, func(s *settings) *scoring.Outcome { return &s.Unplayed.ByeOutcome }),
		whole(f, p.Say("VP for a bye"),
			func(s *settings) *int { return &s.Unplayed.ByeVP }),
		only(p.Can().Kills && p.Can().ArmySize, whole(f, p.Say("Kills for a bye, in % of the army size"),
			func(s *settings) *int { return &s.Unplayed.ByeKills })),
		only(p.Can().Boards && !p.Described(), whole(f, "Scoring units for a bye",
			func(s *settings) *int { return &s.Unplayed.ByeUnits })),
		tick(f, "Score the ringer's opponent as for a bye", func(s *settings) *bool { return &s.Unplayed.RingerAsBye }))
}

func unplayedCard(f *form[settings], p *scoring.Profile) *fyne.Container {
	return card("Games not played out",
		only(p.MinSeats <= 2 && p.MaxSeats >= 2, whole(f, "TP for a no-show",
			func(s *settings) *int { return &s.Unplayed.NoShowTP })),
		whole(f, "TP for a late entrant's missed round", func(s *settings) *int { return &s.Unplayed.MissedRoundTP }),
		entry(f, "Fixed TP for a bye or a walkover", asFixed,
			func(s *settings) *scoring.FixedTP { return &s.Unplayed.WalkoverTP }),
		tick(f, "Never more than a perfect game gives", func(s *settings) *bool { return &s.Unplayed.Capped }))
}

func concessionCard(f *form[settings], p *scoring.Profile) *fyne.Container {
	return card("Concessions",
		only(p.Can().Kills && p.Can().ArmySize, whole(f, p.Say("Least kills when the opponent concedes, in %"),
			func(s *settings) *int { return &s.Unplayed.ConcessionKills })),
		entry(f, "Fixed TP for a conceder", asFixed, func(s *settings) *scoring.FixedTP { return &s.Unplayed.ConcederTP }),
		tick(f, p.Say("A concession gives at least a bye's VP"),
			func(s *settings) *bool { return &s.Unplayed.ConcessionVP }),
		tick(f, p.Say("A conceder keeps no VP"),
			func(s *settings) *bool { return &s.Unplayed.ConcederScoresNothing }),
		tick(f, "A lead never favours a conceder", func(s *settings) *bool { return &s.Unplayed.ConcederNeverLeads }))
}

func timeOutCard(f *form[settings], p *scoring.Profile) *fyne.Container {
	return card("Time-outs",
		whole(f, "TP taken off for a time-out", func(s *settings) *int { return &s.Unplayed.TimeOutPenalty }),
		entry(f, "Fixed TP for a player who timed out", asFixed,
			func(s *settings) *scoring.FixedTP { return &s.Unplayed.TimedOutTP }),
		tick(f, p.Say("A player who timed out keeps no VP"),
			func(s *settings) *bool { return &s.Unplayed.TimedOutScoresNothing }))
}

// asFixed shows a figure that is unset as a blank, which is not 0.
var asFixed = notation[scoring.FixedTP]{line: narrow, hint: "not fixed",
	format: func(f scoring.FixedTP) string {
		if !f.Set {
			return ""
		}
		return strconv.Itoa(f.TP)
	},
	parse: func(text string) (scoring.FixedTP, error) {
		text = strings.TrimSpace(text)
		tp, err := parseWhole(cmp.Or(text, "0"))
		return scoring.FixedTP{Set: text != "", TP: tp}, err
	},
}

func judgingCard(f *form[settings]) *fyne.Container {
	sports := []option[bool]{{"Marks", false}, {"Favourite-opponent votes", true}}
	podium := []option[bool]{{"Battle standings", false}, {"Overall standings", true}}
	tie := []option[scoring.TiedPlace]{{"The higher place", ""}, {"The lower place", scoring.LowerPlace}}
	return card("Judged scores and awards",
		whole(f, "Highest paint mark", func(s *settings) *int { return &s.Judging.MostPaint }),
		choice(f, "Sports is scored by", sports, func(s *settings) *bool { return &s.Judging.Votes }),
		tick(f, "Marks come from opponents, one for each game", func(s *settings) *bool { return &s.Judging.SportsEachGame }),
		whole(f, "Highest sports mark", func(s *settings) *int { return &s.Judging.MostSports }),
		whole(f, "Points for a vote, doubled for a first choice", func(s *settings) *int { return &s.Judging.VotePoints }),
		choice(f, "The podium goes by", podium, func(s *settings) *bool { return &s.Judging.OverallPodium }),
		choice(f, "A tied Most sporting goes to", tie,
			func(s *settings) *scoring.TiedPlace { return &s.Judging.SportingTie }),
		whole(f, "Fewest players for a faction prize", func(s *settings) *int { return &s.Judging.FactionLeast }),
		tick(f, "One award each: pass a second one down", func(s *settings) *bool { return &s.Judging.OneAwardEach }))
}
