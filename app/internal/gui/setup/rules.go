package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/library"
	"muster/app/internal/sketch"
	"muster/internal/briefing"
	"muster/internal/say"
	"muster/scoring"
)

// rules is the Rules tab. While a definition is being edited, its editor takes the tab's place.
type rules struct {
	hub    *screen.Hub
	aides  slip.Aides
	editor *editor
	// offered are the library's definitions that the event could have.
	offered library.Pack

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
	board            *fyne.Container
	editScenario     *kit.Button
	newScenario      *kit.Button
	addScenario      *kit.Button

	overview, content *fyne.Container
}

func newRules(hub *screen.Hub, aides slip.Aides) *rules {
	r := &rules{hub: hub, aides: aides}
	r.overview = kit.Row(kit.Share(1, r.systemCard()), kit.Share(2.2, r.scenarioCard()))
	r.content = kit.Column(kit.Grow(r.overview))
	return r
}

func (r *rules) systemCard() fyne.CanvasObject {
	r.systemState, r.systemWords, r.systemCautions = kit.Label(""), kit.Column(), newCautions()
	r.systemList = kit.NewSelect(nil, func(int) { r.showSystem() })
	r.use = kit.Primary("Use this system", func() {
		r.hub.Try(commit(r.hub, "Score by "+r.system().Name+"?", true, desk.SetSystem(r.system()), func() {}))
	})
	edit := func() { r.openSystem(r.system()) }
	r.enterBands, r.editSystem = kit.Primary("Enter its bands…", edit), kit.NewButton("", edit)
	fromFile := kit.NewButton("Load a system…", func() {
		load(r.hub, "scoring system", r.openSystem)
	})
	share := kit.NewButton("Save the system to a file…", func() { saveAs(r.hub, r.system().Name, r.system().TOML) })
	return kit.Card(kit.Column(
		kit.Row(kit.Grow(kit.Caption("Scoring system")), r.systemState),
		r.systemList,
		kit.Grow(newReader(kit.Column(r.systemWords, r.systemCautions.band))),
		kit.Flow(r.use, r.enterBands, r.editSystem, fromFile, share)))
}

func (r *rules) scenarioCard() fyne.CanvasObject {
	r.scenarioState = kit.NewText("", kit.Style{Align: fyne.TextAlignTrailing})
	r.picture, r.scenarioWords, r.scenarioCautions = slip.NewPicture(nil, nil), kit.Column(), newCautions()
	r.scenarioList = kit.NewSelect(nil, func(int) { r.showScenario() })
	edit := func(s *scoring.Scenario) { r.open(newScenarioDraft(r.hub.Shown.Event, s, r.scenario().ID)) }
	r.editScenario = kit.NewButton("Edit…", func() { edit(r.scenario()) })
	r.newScenario = kit.NewButton("New scenario…", func() {
		r.open(newScenarioDraft(r.hub.Shown.Event, sketch.Blank(), ""))
	})
	r.addScenario = kit.NewButton("Add to this event", func() { adopt(r.hub, r.scenario()) })
	editCopy := kit.NewButton("Copy and edit a scenario…", func() { edit(scenarioCopy(r.hub.Shown.Event, r.scenario())) })
	fromFile := kit.NewButton("Load a scenario…", func() {
		load(r.hub, "scenario", r.loadedScenario)
	})
	share := kit.NewButton("Save the scenario to a file…", func() { saveAs(r.hub, r.scenario().Name, r.scenario().TOML) })
	r.board = kit.Grow(kit.Column(r.picture))
	title := kit.Caption("Scenarios")
	title.Whole = true
	return kit.Card(kit.Column(
		kit.Row(title, kit.Grow(r.scenarioState)),
		r.scenarioList,
		kit.Grow(kit.Row(kit.Share(1.5, newReader(kit.Column(r.scenarioCautions.band, r.scenarioWords))), r.board)),
		kit.Flow(kit.NewButton("Try a game…", r.try),
			r.addScenario, r.newScenario, r.editScenario, editCopy, fromFile, share)))
}

func (r *rules) system() *scoring.System     { return r.systems[r.systemList.SelectedIndex()] }
func (r *rules) scenario() *scoring.Scenario { return r.scenarios[r.scenarioList.SelectedIndex()] }

func (r *rules) Content() fyne.CanvasObject { return r.content }

func (r *rules) Render(s *screen.Snapshot) {
	system, scenario := s.System.ID, s.Settings.Schedule[min(max(len(s.Rounds), 1), len(s.Settings.Schedule))-1]
	if r.inUse == s.System.ID {
		system = r.system().ID
	}
	r.offered = r.hub.Desk.Offered(s.Event)
	all := append(desk.Scenarios(s.Event), library.All[*scoring.Scenario](r.offered)...)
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
	r.systems = append(r.systems, library.All[*scoring.System](r.offered)...)
	names := kit.Labels(r.systems, func(s *scoring.System) string { return s.Name })
	r.systemList.Offer(names, systemIndex(r.systems, system))
	// Those that the event plays come first, in the order of their rounds.
	first := func(one *scoring.Scenario) int { return append(roundsOf(s.Event, one.ID), scoring.MaxRounds+1)[0] }
	slices.SortStableFunc(all, func(a, b *scoring.Scenario) int { return cmp.Compare(first(a), first(b)) })
	r.scenarios = all
	r.scenarioList.Offer(kit.Labels(all, slip.ScenarioLabel), indexOf(all, scenario))
	r.showSystem()
	r.showScenario()
	if r.editor != nil {
		r.editor.follow(s)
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
	e, system := r.hub.Shown.Event, r.system()
	p, inUse := e.Game.Profile(), system.ID == e.System.ID
	r.systemState.Say("Not in use", kit.Muted)
	if inUse {
		r.systemState.Say("In use", kit.Good)
	}
	sentences := p.SayAll(system.DescribeFor(e.Settings.ArmySize, e.Scheduled()...))
	if len(system.Tiebreaks) > 0 {
		sentences = append(sentences, "Tiebreaks: "+strings.Join(kit.Labels(system.Tiebreaks, e.Label), ", ")+".")
	}
	kit.Put(r.systemWords, append(paragraphs(sentences), credit(system.Credit))...)
	r.systemCautions.set(desk.SystemCautions(e, system))
	r.editSystem.SetText("Edit the system…")
	if systemIndex(p.Systems, system.ID) >= 0 {
		r.editSystem.SetText("Copy and edit the system…")
	}
	ready := system.Ready() == nil
	reveal(!inUse && ready, r.use, r.systemList)
	reveal(!ready, r.enterBands, r.systemList)
	kit.Settle(r.content)
}

func (r *rules) showScenario() {
	e, scenario := r.hub.Shown.Event, r.scenario()
	r.scenarioState.Say("Not played in this event", kit.Muted)
	if rounds := say.Numbers(roundsOf(e, scenario.ID)); len(rounds) > 0 {
		r.scenarioState.Say("Played in "+say.Plural(len(rounds), "round ", "rounds ")+say.List(rounds), kit.Good)
	}
	kit.Reveal(e.Game.Profile().Can().Boards, r.newScenario)
	onlyKept := library.Find[*scoring.Scenario](r.offered, scenario.ID) != nil
	if onlyKept {
		r.scenarioState.Say("In your library", kit.Muted)
	}
	reveal(onlyKept, r.addScenario, r.scenarioList)
	shapes := scenario.Picture(nil)
	r.picture.Set(shapes)
	kit.Reveal(len(scenario.Parts) > 0, r.board)
	cautions := desk.ScenarioCautions(e, scenario)
	if scenario.Unconfirmed != "" {
		cautions = append(cautions, fmt.Sprintf("%s is unconfirmed. %s", scenario.Name, scenario.Unconfirmed))
	}
	r.scenarioCautions.set(cautions)
	sums := e.Game.Profile().SayAll(scenario.Scoring())
	if e.RulesFor(scenario).Plain() {
		sums = append([]string{"The slip gives each player's total."}, sums...)
	}
	words := append([]fyne.CanvasObject{subheading("Scoring")}, paragraphs(sums)...)
	if told := kit.Briefing(briefing.Read(scenario.Briefing)); len(told) > 0 {
		words = append(append(words, subheading("Briefing")), told...)
	}
	kit.Put(r.scenarioWords, append(words, credit(scenario.Credit))...)
	reveal(indexOf(e.Game.Profile().Scenarios, scenario.ID) < 0, r.editScenario, r.scenarioList)
	kit.Settle(r.content)
}

// try scores a sample game by the system and the scenario that show.
func (r *rules) try() {
	rules, sample := r.hub.Shown.RulesFor(r.scenario()), slip.NewSample(r.aides)
	rules.System = r.system()
	sample.Offer([]scoring.Rules{rules}, 0)
	title := "A sample game under " + rules.System.Name
	(&kit.Dialog{Title: title, Body: sample.Content(), Width: 900, Height: 660}).Show(r.hub.Canvas())
	sample.Form.Focus()
}

func (r *rules) openSystem(system *scoring.System) {
	r.open(newSystemDraft(r.hub.Shown.Event, ownSystem(r.hub.Shown.Event, system)))
}

func (r *rules) loadedScenario(s *scoring.Scenario) {
	// A file never replaces a scenario that happens to have its id.
	if e := r.hub.Shown.Event; indexOf(desk.Scenarios(e), s.ID) >= 0 {
		s = setApart(e, s)
	}
	r.open(newScenarioDraft(r.hub.Shown.Event, s, s.BasedOn))
}

func (r *rules) open(d draft) {
	r.editor = newEditor(r.hub, r.aides, d, func(saved *scoring.Rules) {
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
