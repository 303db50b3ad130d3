package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/internal/briefing"
	"muster/scoring"
)

var shortcuts = [][2]string{
	{"Ctrl+Enter", "Take the next step: the button at the bottom right"},
	{"Ctrl+1, 2, 3…", "Go to a place on the rail, counted from the top"},
	{"Ctrl+PgDn, PgUp", "Next and previous tab"},
	{"Ctrl+F, Ctrl+I", "Back to the screen's search box; add a player"},
	{"Ctrl+Z, Ctrl+Y", "Undo and redo: typing in a text box, a move in a tracker, or else the last action"},
	{"Ctrl+G", "Accept all that phones have agreed"},
	{"Ctrl+L, J, K", "Players' view, projector, round clock"},
	{"Alt, F1", "The menus; this list"},
	{"", "On a slip"},
	{"Number, Enter", "Open a table; a few letters of a name do too"},
	{"Down", "In the search: the next table still out"},
	{"1, 2, 0", "Who holds a marker: the first player, the second, nobody"},
	{"Enter", "Next blank box; with none left, save the slip"},
	{"Tab, Space or +", "Next box. A box that takes one key moves on by itself"},
	{"Y", "Yes to an odd figure"},
	{"Backspace, Delete", "Mend or empty a box"},
	{"Ctrl+T", "Totals only, and back"},
	{"Escape", "Back to the search, keeping the slip half typed"},
	{"", "In a draft"},
	{"S, T, L", "Swap two players, move to another table, lock a table"},
}

func (s *shell) showShortcuts() {
	list := kit.Spaced(4)
	for _, shortcut := range shortcuts {
		if shortcut[0] == "" {
			list.Add(kit.Pad(0, 4, kit.NewText(shortcut[1], kit.Style{Bold: true})))
		} else {
			list.Add(kit.Field(shortcut[0], kit.Paragraph(shortcut[1], kit.Ink)))
		}
	}
	(&kit.Dialog{Title: "Shortcuts", Body: list, Width: 720}).Show(s.hub.Canvas())
}

func (s *shell) showAbout() {
	kit.Tell(s.hub.Canvas(), "Muster "+fyne.CurrentApp().Metadata().Version,
		"Scoring, pairing and standings for tabletop wargame tournaments. "+
			"It works offline, and is free under the MIT licence.\n\n"+
			"Muster is unofficial. The games belong to their publishers and authors.")
}

// showRules shows the rules of the open event's game, or of the default one,
// in words made from the definitions that score it.
func (s *shell) showRules() {
	e, err := s.muster.Plan(desk.Setup{Name: "Rules"})
	if !s.hub.Try(err) {
		return
	}
	if s.hub.Shown != nil {
		e = s.hub.Shown.Event
	}
	var topics []rulesTopic
	for _, scenario := range desk.Scenarios(e) {
		topics = append(topics, scenarioTopic(e.Game.Profile(), scenario))
	}
	topics = append(topics, systemTopic(e, e.System))
	for _, system := range e.Game.Profile().Systems {
		if system.ID != e.System.ID {
			topics = append(topics, systemTopic(e, system))
		}
	}
	page := kit.Spaced(10)
	list := kit.NewGrid(func(i int) []kit.Item {
		return []kit.Item{{Text: topics[i].title}, {Text: topics[i].kind, Tone: kit.Muted}}
	}, kit.Col{Share: 1}, kit.Col{Width: 76})
	scroll := kit.Scroll(page)
	list.OnChoose = func(i int) {
		words := strings.TrimSpace(strings.Join(topics[i].words, "\n"))
		kit.Put(page, kit.Caption(topics[i].title), kit.Column(kit.Briefing(topics[i].setUp)...),
			kit.Paragraph(words, kit.Ink))
		if shapes := topics[i].board; len(shapes) > 0 {
			page.Add(slip.NewPicture(nil, shapes))
		}
		scroll.ScrollToTop()
		kit.Settle(scroll)
	}
	list.Fill(len(topics), -1)
	body := kit.Row(kit.Sized(290, 0, list), kit.Grow(scroll))
	(&kit.Dialog{Title: "Rules of " + e.Game.Profile().Name, Width: 940, Height: 620, Body: body}).Show(s.hub.Canvas())
	list.Choose(0)
}

type rulesTopic struct {
	title, kind string
	words       []string
	board       []scoring.Shape
	setUp       []briefing.Block
}

func scenarioTopic(p *scoring.Profile, s *scoring.Scenario) rulesTopic {
	notes := strings.TrimSpace(s.Unconfirmed + credit(s.Credit))
	words := []string{p.Say(strings.Join(s.Scoring(), "\n")), "", notes}
	return rulesTopic{s.Name, "scenario", words, s.Picture(nil), briefing.Read(s.Briefing)}
}

func systemTopic(e *scoring.Event, s *scoring.System) rulesTopic {
	size := e.Settings.ArmySize
	ties := screen.TieOrder(e.Game, s.Tiebreaks)
	notes := strings.TrimSpace(e.Game.Profile().Say(strings.Join(s.Cautions(size), " ")) + credit(s.Credit))
	words := append(e.Game.Profile().SayAll(s.Describe(size)), "", ties, "", notes)
	return rulesTopic{title: s.Name, kind: "scoring", words: words}
}

func credit(source string) string {
	if source == "" {
		return ""
	}
	return " From: " + source + "."
}
