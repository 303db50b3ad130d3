package mordheim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/kit"
	"muster/internal/say"
	"muster/scoring"
	rules "muster/scoring/mordheim"
)

func (s *sequence) due(stage rules.Stage) bool { return slices.Contains(s.warband.Unfinished(), stage) }

// summary is the checklist in one line, which stays in view while its stages scroll.
func (s *sequence) summary() fyne.CanvasObject {
	left := kit.Labels(s.warband.Unfinished(), func(stage rules.Stage) string { return string(stage) })
	line := kit.Paragraph("All done. The warband is ready for its next battle.", kit.Good)
	if len(left) > 0 {
		line.Say("Still to do: "+say.List(left)+".", kit.Warn)
	}
	return line
}

// line draws a stage of the checklist. Stages are drawn last first, so the keyboard goes to the earliest that is due.
func (s *sequence) line(which rules.Stage, title string, objects ...fyne.CanvasObject) fyne.CanvasObject {
	box := stage(title, !s.due(which), objects...)
	if s.due(which) && s.submit == nil {
		s.current = box
	}
	return box
}

// tick gives a button that closes a stage, and is there only while the stage is due.
func (s *sequence) tick(label string, stage rules.Stage) *kit.Button {
	button := kit.NewButton(label, func() { s.try(s.enter("ticked off the "+string(stage), rules.Tick{Stage: stage})) })
	button.Hidden = !s.due(stage)
	return button
}

func (s *sequence) casualties(a *rules.Aftermath) fyne.CanvasObject {
	deaths := kit.NewButton("More deaths…", func() { s.askLoss(true, "") })
	kit.Allow(len(s.warband.Roster) > 0, deaths)
	buttons := kit.Flow(deaths, s.tick("No more casualties", rules.CasualtyStage), s.slipButton("Open the slip"))
	return s.line(rules.CasualtyStage, "Casualties", kit.Paragraph(strings.Join(a.Report, "\n"), kit.Ink), buttons)
}

func (s *sequence) treasure(a *rules.Aftermath) fyne.CanvasObject {
	words := fmt.Sprintf("%s carried off, and %d opened.", say.Count(a.Chests, "chest", "chests"), a.Opened)
	open := kit.NewButton("Open a chest…", func() { s.askSpoils(a) })
	open.Hidden = a.Opened == a.Chests
	return s.line(rules.TreasureStage, "Treasure", kit.Paragraph(words, kit.Ink), kit.Flow(open))
}

func (s *sequence) askSpoils(a *rules.Aftermath) {
	gold, shards, item, mapDie := filledWith(a.ChestGold), kit.NewEntry("0"), kit.NewEntry("Nothing"), dieCell(6)
	d := &kit.Dialog{Title: fmt.Sprintf("What is in chest %d of %d?", a.Opened+1, a.Chests), OK: "Record"}
	mapField := kit.Field("The Map's die", kit.Row(mapDie))
	mapField.Hide()
	item.OnChanged = func(typed string) {
		kit.Reveal(scoring.Key(typed) == scoring.Key(rules.MapItem), mapField)
		d.Fit()
	}
	d.Body = kit.Column(kit.Field("Gold crowns", gold), kit.Field("Shards", shards), kit.Field("Item", item), mapField,
		small(fmt.Sprintf("The scenario does not say. By our house rule a chest holds %d gc.", a.ChestGold)))
	d.OnOK = func() error {
		var f figures
		spoils := rules.Spoils{Gold: f.amount("Gold", gold), Shards: f.amount("Shards", shards), Item: item.Text}
		if mapField.Visible() {
			spoils.MapDie, _ = mapDie.Figure()
		}
		return s.enterRead(&f, "opened a treasure chest", spoils)
	}
	s.show(d)
}

func (s *sequence) advances() fyne.CanvasObject {
	const title = "Advances"
	due := s.warband.AdvancesDue()
	if due == 0 {
		return s.line(rules.AdvanceStage, title)
	}
	take := kit.NewButton(say.Count(due, "advance", "advances")+" due…", func() { s.askAdvance("") })
	return s.line(rules.AdvanceStage, title, kit.Flow(take, s.tick("Leave for later", rules.AdvanceStage)))
}

func (s *sequence) upkeep() fyne.CanvasObject {
	const title = "Upkeep"
	owed, buttons := s.warband.UpkeepDue(), kit.Flow()
	if len(owed) == 0 {
		return s.line(rules.UpkeepStage, title)
	}
	for _, due := range owed {
		buttons.Add(kit.NewButton("Pay "+due.Warrior+"…", func() { s.askUpkeep(due) }))
	}
	buttons.Add(kit.NewButton("Let go…", func() { s.askLoss(false, owed[0].Warrior) }))
	buttons.Add(s.tick("Settled otherwise", rules.UpkeepStage))
	return s.line(rules.UpkeepStage, title, buttons)
}

// askUpkeep starts with what the Hired Sword was last paid, and blank the first time.
func (s *sequence) askUpkeep(due rules.Upkeep) {
	gold := kit.NewEntry("")
	if due.Gold > 0 {
		gold = filledWith(due.Gold)
	}
	body := kit.Field(fmt.Sprintf("Upkeep, of %d gc", s.warband.Treasury), gold)
	s.show(&kit.Dialog{Title: "Pay " + due.Warrior + " to stay", OK: "Pay", Body: body, OnOK: func() error {
		if strings.TrimSpace(gold.Text) == "" {
			return errors.New("Type the upkeep, or 0 if there is none.")
		}
		var f figures
		due.Gold = f.amount("The upkeep", gold)
		return s.enterRead(&f, "paid "+due.Warrior, due)
	}})
}

func (s *sequence) recruits(a *rules.Aftermath) fyne.CanvasObject {
	buttons := kit.Flow(kit.NewButton("Hire…", s.askRecruit), kit.NewButton("Spend…", func() { s.askTrade(true) }),
		s.tick("Done hiring", rules.RecruitStage))
	next := kit.NewButton("Next player", s.nextPlayer)
	if a.Next == nil {
		buttons.Add(next)
		s.current = next
	}
	return s.line(rules.RecruitStage, "Recruits and spending", leaderless(s.warband), buttons)
}

// toDo counts what a warband has waiting: its tasks, or else the stages after its latest battle.
func toDo(w *rules.Warband) int {
	if w == nil {
		return 0
	}
	if slices.ContainsFunc(w.Tasks, func(t rules.Task) bool { return !t.Routine }) {
		return len(w.Tasks)
	}
	return max(len(w.Tasks), len(w.Unfinished()))
}
