package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/scoring"
)

// rules is the Rules tab. While a definition is being edited, its editor takes the tab's place.
type rules struct {
	host   *screen.Host
	sheets slip.Sheets
	editor *editor

	systems []*scoring.System
	// inUse is the id of the event's system at the last Render. The list follows it when it changes.
	inUse           string
	systemList      *kit.Select
	systemState     *kit.Text
	systemWords     *fyne.Container
	systemCautions  *cautions
	use, enterBands *kit.Button
	editSystem      *kit.Button

	scenarios        []*scoring.Scenario
	scenarioList     *kit.Select
	scenarioState    *kit.Text
	scenarioWords    *fyne.Container
	scenarioCautions *cautions
	picture          *slip.Picture
	editScenario     *kit.Button

	overview, content *fyne.Container
}

func newRules(host *screen.Host, sheets slip.Sheets) *rules {
	r := &rules{host: host, sheets: sheets, picture: slip.NewPicture(nil, nil),
		systemState: kit.Label(""), systemWords: kit.Column(), systemCautions: newCautions(),
		scenarioState: kit.NewText("", kit.Style{Align: fyne.TextAlignTrailing}), scenarioWords: kit.Column(), scenarioCautions: newCautions()}
	r.systemList, r.scenarioList = kit.NewSelect(nil, func(int) { r.showSystem() }), kit.NewSelect(nil, func(int) { r.showScenario() })
	r.use = kit.Primary("Use this system", func() {
		host.Try(commit(host, "Score by "+r.system().Name+"?", true, desk.SetSystem(r.system()), func() {}))
	})
	r.enterBands = kit.Primary("Enter its bands…", func() { r.openSystem(r.system()) })
	r.editSystem = kit.NewButton("", func() { r.openSystem(r.system()) })
	r.editScenario = kit.NewButton("Edit…", func() { r.open(newScenarioDraft(host.Now.Event, r.scenario(), r.scenario().ID)) })
	copyScenario := kit.NewButton("Copy and edit a scenario…", func() {
		r.open(newScenarioDraft(host.Now.Event, scenarioCopy(host.Now.Event, r.scenario()), r.scenario().ID))
	})
	loadSystem := kit.NewButton("Load a system…", func() { load(host, "Load a scoring system", scoring.ParseSystem, r.openSystem) })
	loadScenario := kit.NewButton("Load a scenario…", func() { load(host, "Load a scenario", scoring.ParseScenario, r.loadedScenario) })
	shareSystem := kit.NewButton("Save the system to a file…", func() { saveAs(host, r.system().Name, r.system().TOML) })
	shareScenario := kit.NewButton("Save the scenario to a file…", func() { saveAs(host, r.scenario().Name, r.scenario().TOML) })
	scenarios := kit.Caption("Scenarios")
	scenarios.Whole = true
	r.overview = kit.Row(
		kit.Share(4, kit.Card(kit.Column(kit.Row(kit.Grow(kit.Caption("Scoring system")), r.systemState), r.systemList,
			kit.Grow(newReader(kit.Column(r.systemWords, r.systemCautions.band))), kit.Flow(r.use, r.enterBands, r.editSystem, loadSystem, shareSystem)))),
		kit.Share(5, kit.Card(kit.Column(kit.Row(scenarios, kit.Grow(r.scenarioState)), r.scenarioList,
			kit.Grow(newReader(kit.Column(r.scenarioCautions.band, kit.Row(kit.Space(), kit.Share(3, r.picture), kit.Space()), r.scenarioWords))),
			kit.Flow(kit.NewButton("Try a game…", r.try), r.editScenario, copyScenario, loadScenario, shareScenario)))))
	r.content = kit.Column(kit.Grow(r.overview))
	return r
}

func (r *rules) system() *scoring.System     { return r.systems[r.systemList.SelectedIndex()] }
func (r *rules) scenario() *scoring.Scenario { return r.scenarios[r.scenarioList.SelectedIndex()] }

func (r *rules) Content() fyne.CanvasObject { return r.content }

func (r *rules) Render(s *screen.Snapshot) {
	system, scenario := s.System.ID, s.Settings.Schedule[min(max(len(s.Rounds), 1), len(s.Settings.Schedule))-1]
	if r.inUse == s.System.ID {
		system = r.system().ID
	}
	all := desk.Scenarios(s.Event)
	if r.scenarios != nil && indexOf(all, r.scenario().ID) >= 0 {
		scenario = r.scenario().ID
	}
	r.inUse, r.systems = s.System.ID, slices.Clone(s.Game.Profile().Systems)
	// The event's order of tiebreaks goes with its system, into a copy or a file.
	own := s.System.Clone()
	own.Tiebreaks = s.Settings.Tiebreaks
	if i := systemIndex(r.systems, r.inUse); i >= 0 {
		r.systems[i] = own
	} else {
		r.systems = append(r.systems, own)
	}
	r.systemList.Offer(kit.Labels(r.systems, func(s *scoring.System) string { return s.Name }), systemIndex(r.systems, system))
	// Those that the event plays come first, in the order of their rounds.
	first := func(one *scoring.Scenario) int { return append(roundsOf(s.Event, one.ID), scoring.MaxRounds+1)[0] }
	slices.SortStableFunc(all, func(a, b *scoring.Scenario) int { return cmp.Compare(first(a), first(b)) })
	r.scenarios = all
	r.scenarioList.Offer(kit.Labels(all, slip.ScenarioLabel), indexOf(all, scenario))
	r.showSystem()
	r.showScenario()
	if r.editor != nil && r.editor.triedOn != s {
		r.editor.check()
	}
}

func systemIndex(systems []*scoring.System, id string) int {
	return slices.IndexFunc(systems, func(s *scoring.System) bool { return s.ID == id })
}

// roundsOf lists the rounds that play a scenario.
func roundsOf(e *scoring.Event, id string) (rounds []int) {
	for i, played := range e.Settings.Schedule {
		if played == id {
			rounds = append(rounds, i+1)
		}
	}
	return rounds
}

func paragraphs(sentences []string) (objects []fyne.CanvasObject) {
	for _, sentence := range sentences {
		objects = append(objects, kit.Paragraph(sentence, kit.Ink))
	}
	return objects
}

func credit(to string) *kit.Text {
	if to == "" {
		return note("")
	}
	return note("Credit: " + to)
}

func (r *rules) showSystem() {
	e, system := r.host.Now.Event, r.system()
	p, inUse := e.Game.Profile(), system.ID == e.System.ID
	r.systemState.Say("Not in use", kit.Muted)
	if inUse {
		r.systemState.Say("In use", kit.Good)
	}
	sentences := system.Describe(e.Settings.ArmySize)
	if len(system.Tiebreaks) > 0 {
		sentences = append(sentences, "Tiebreaks: "+strings.Join(kit.Labels(system.Tiebreaks, p.Label), ", ")+".")
	}
	kit.Put(r.systemWords, append(paragraphs(sentences), credit(system.Credit))...)
	r.systemCautions.set(system.Cautions(e.Settings.ArmySize))
	r.editSystem.SetText("Edit the system…")
	if systemIndex(p.Systems, system.ID) >= 0 {
		r.editSystem.SetText("Copy and edit the system…")
	}
	if inUse && kit.HasFocus(r.use) {
		kit.Focus(r.systemList)
	}
	ready := system.Ready() == nil
	kit.Reveal(!inUse && ready, r.use)
	kit.Reveal(!ready, r.enterBands)
	kit.Settle(r.content)
}

func (r *rules) showScenario() {
	e, scenario := r.host.Now.Event, r.scenario()
	switch rounds := kit.Labels(roundsOf(e, scenario.ID), strconv.Itoa); len(rounds) {
	case 0:
		r.scenarioState.Say("Not played in this event", kit.Muted)
	case 1:
		r.scenarioState.Say("Played in round "+rounds[0], kit.Good)
	default:
		r.scenarioState.Say("Played in rounds "+scoring.List(rounds), kit.Good)
	}
	shapes := scenario.Picture(nil)
	r.picture.Set(shapes)
	kit.Reveal(len(scenario.Parts) > 0, r.picture)
	r.scenarioCautions.set(nil)
	if scenario.Unconfirmed != "" {
		r.scenarioCautions.set([]string{fmt.Sprintf("%s is unconfirmed. %s", scenario.Name, scenario.Unconfirmed)})
	}
	kit.Put(r.scenarioWords, slices.Concat([]fyne.CanvasObject{subheading("Scoring")}, paragraphs(scenario.Scoring()),
		[]fyne.CanvasObject{subheading("Briefing")}, paragraphs(scenario.Briefing), []fyne.CanvasObject{credit(scenario.Credit)})...)
	kit.Reveal(indexOf(e.Game.Profile().Scenarios, scenario.ID) < 0, r.editScenario)
	kit.Settle(r.content)
}

// try scores a sample game by the system and the scenario that show.
func (r *rules) try() {
	rules, sample := r.host.Now.RulesFor(r.scenario()), slip.NewSample(r.sheets)
	rules.System = r.system()
	sample.Offer([]scoring.Rules{rules}, 0)
	(&kit.Dialog{Title: "A sample game under " + rules.System.Name, Body: sample.Content(), Width: 900, Height: 660}).Show(r.host.Canvas())
	sample.Form.Focus()
}

func (r *rules) openSystem(system *scoring.System) {
	r.open(newSystemDraft(r.host.Now.Event, ownSystem(r.host.Now.Event, system)))
}

func (r *rules) loadedScenario(s *scoring.Scenario) {
	// A file never replaces a scenario that happens to have its id.
	if e := r.host.Now.Event; indexOf(desk.Scenarios(e), s.ID) >= 0 {
		s = scenarioCopy(e, s)
	}
	r.open(newScenarioDraft(r.host.Now.Event, s, s.BasedOn))
}

func (r *rules) open(d draft) {
	r.editor = newEditor(r.host, r.sheets, d, func(saved *scoring.Rules) {
		r.editor = nil
		kit.Put(r.content, kit.Grow(r.overview))
		kit.Settle(r.content)
		if _, isScenario := d.(*scenarioDraft); !isScenario {
			kit.Focus(r.systemList)
			return
		}
		kit.Focus(r.scenarioList)
		if saved != nil {
			r.scenarioList.SetSelectedIndex(indexOf(r.scenarios, saved.Scenario.ID))
		}
	})
	kit.Put(r.content, kit.Grow(r.editor.content))
	kit.Settle(r.content)
	kit.FocusFirst(r.content)
}

func (r *rules) Key(key fyne.KeyName) {
	if r.editor != nil {
		r.editor.key(key)
	}
}
