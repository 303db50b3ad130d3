package standings

import (
	"fmt"
	"slices"
	"strconv"
	"unicode"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/lookup"
	"muster/app/internal/gui/screen"
	"muster/internal/doubles"
	"muster/scoring"
)

// judging is a grid for quick entry: type a mark on a player's row and press Enter.
type judging struct {
	hub         *screen.Hub
	snap        *screen.Snapshot
	names       *lookup.List[*scoring.Player]
	column      *kit.Select
	help, fault *kit.Text
	rubric      *kit.Button
	content     *fyne.Container

	marks   map[scoring.Mark]int
	ballots map[scoring.PlayerID][2]scoring.PlayerID
	means   map[scoring.PlayerID]scoring.Mean
	// unseen has the judges who are still to see each army, and judge is the one last entered.
	unseen map[scoring.PlayerID][]string
	judge  string
	// typed is the mark being typed, for the player typedFor.
	typed    []rune
	typedFor *scoring.Player
}

func newJudging(hub *screen.Hub) *judging {
	j := &judging{hub: hub, help: kit.Paragraph("", kit.Muted), fault: kit.Paragraph("", kit.Bad)}
	j.names = lookup.New("Find a player, then Enter", lookup.Source[*scoring.Player]{
		Find: func(typed string) []*scoring.Player { return toJudge(desk.Search(j.snap.Event, typed)) },
		Near: func(typed string) []*scoring.Player { return toJudge(desk.Near(j.snap.Event, typed)) },
		Also: func(id scoring.PlayerID) []string { return desk.PeopleOf(j.snap.Event, id) },
		Who:  func(p *scoring.Player) (scoring.PlayerID, string) { return p.ID, p.Name },
		Row:  j.row,
	})
	j.names.OnOpen, j.names.Divert = j.open, j.divert
	j.names.OnChoose = func(*scoring.Player) { j.commit() }
	grid := j.names.Grid
	grid.Blank, grid.OnKey, grid.OnRune = "Nobody to judge", j.key, j.typeRune
	grid.OnLeave = func() { j.commit() }
	j.column = kit.NewSelect(nil, func(int) {
		j.typed = nil
		j.Render(j.snap)
		j.Focus()
	})
	j.rubric = kit.NewButton("Rubric…", func() { EditRubric(hub) })
	bar := kit.Row(kit.Grow(j.names.Search), kit.Sized(240, 0, j.column), j.rubric)
	j.content = kit.Card(kit.Column(bar, j.help, j.names.Note, j.fault, kit.Grow(grid)))
	return j
}

func toJudge(players []*scoring.Player) []*scoring.Player {
	return slices.DeleteFunc(players, func(p *scoring.Player) bool { return p.Spare || p.Status == scoring.Absent })
}

func (j *judging) Content() fyne.CanvasObject { return j.content }

// Focus goes to the rows, where a digit is a mark and a letter starts a search.
func (j *judging) Focus() { kit.Focus(j.names.Grid) }

func (j *judging) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		j.typed = nil
		j.showAll()
	}
}

func (j *judging) kind() scoring.MarkKind {
	return []scoring.MarkKind{scoring.Paint, scoring.Sports}[max(j.column.SelectedIndex(), 0)]
}

func (j *judging) voting() bool { return j.kind() == scoring.Sports && j.snap.Settings.Judging.Votes }

// byDialog reports whether a row opens a dialog, in place of taking a typed mark.
func (j *judging) byDialog() bool { return j.voting() || j.byRubric() || j.byGame() }

func (j *judging) Render(s *screen.Snapshot) {
	first := len(j.names.Rows) == 0 && j.names.Typed() == ""
	j.snap, j.marks, j.ballots = s, map[scoring.Mark]int{}, map[scoring.PlayerID][2]scoring.PlayerID{}
	for _, m := range s.Marks {
		j.marks[scoring.Mark{Player: m.Player, Kind: m.Kind}] = m.Points
	}
	for _, v := range s.Votes {
		ballot := j.ballots[v.Voter]
		ballot[v.Choice-1] = v.For
		j.ballots[v.Voter] = ballot
	}
	kit.Reveal(len(s.Rubric) > 0, j.rubric)
	j.head()
	j.names.Reload()
	if first {
		j.names.Grid.Choose(0)
	}
}

// head words the choice of column, the titles and the help.
func (j *judging) head() {
	settings, grid := j.snap.Settings.Judging, j.names.Grid
	columns := []string{
		fmt.Sprint("Paint marks, 0 to ", settings.MostPaint), fmt.Sprint("Sports marks, 0 to ", settings.MostSports),
	}
	if settings.Votes {
		columns[1] = "Favourite-opponent votes"
	}
	j.column.Offer(columns, max(j.column.SelectedIndex(), 0))
	if j.voting() {
		grid.Cols = []kit.Col{
			{Title: "Voter", Share: 1}, {Title: "First choice", Share: 1}, {Title: "Second choice", Share: 1},
		}
		j.help.Set("Enter opens a player's ballot, which offers only their opponents. A first choice counts double.")
		return
	}
	if j.byDialog() {
		j.headMeans()
		return
	}
	faction := j.snap.Game.Profile().FactionWord
	grid.Cols = []kit.Col{{Title: "Name", Share: 3}, {Title: faction, Share: 2}, kit.Figures("Mark", 100), {Share: 2}}
	j.help.Set("Type a mark on a player's row, and Enter. Letters find a player, and Delete makes them unjudged again. " +
		"The highest marks, and votes, are set under Event, Scoring.")
}

func (j *judging) row(p *scoring.Player) []kit.Item {
	if j.voting() {
		items := []kit.Item{{Text: p.Name}, {Text: "no ballot", Tone: kit.Warn}, {}}
		for choice, id := range j.ballots[p.ID] {
			if id != 0 {
				items[choice+1] = kit.Item{Text: j.snap.Player(id).Name}
			}
		}
		return items
	}
	if j.byDialog() {
		return j.meanRow(p)
	}
	mark := kit.Item{Text: "unjudged", Tone: kit.Muted}
	if points, given := j.marks[scoring.Mark{Player: p.ID, Kind: j.kind()}]; given {
		mark = kit.Item{Text: fmt.Sprint(points), Bold: true}
	}
	if len(j.typed) > 0 && j.typedFor.ID == p.ID {
		mark = kit.Item{Text: string(j.typed) + "_", Tone: kit.Warn, Bold: true}
		if _, err := strconv.Atoi(string(j.typed)); err != nil {
			mark.Tone = kit.Bad
		}
	}
	return []kit.Item{{Text: doubles.Billing(j.snap.Event, p)}, {Text: p.Faction, Tone: kit.Muted}, mark}
}

// divert takes a digit typed into the empty search as the start of the chosen player's mark.
func (j *judging) divert(text string) bool {
	runes := []rune(text)
	if len(runes) != 1 || !unicode.IsDigit(runes[0]) || j.byDialog() || j.names.Grid.Chosen < 0 {
		return false
	}
	j.Focus()
	j.typeRune(runes[0])
	return true
}

// typeRune starts a search with a letter and a mark with anything else. A mark keeps every key, so "1o" is never 1.
func (j *judging) typeRune(r rune) {
	p, chosen := j.names.Chosen()
	switch {
	case len(j.typed) == 0 && (unicode.IsLetter(r) || r == ' '):
		j.names.Start(r)
	case chosen && !j.byDialog():
		j.typed, j.typedFor = append(j.typed, r), p
		j.names.Grid.Refresh()
	}
}

func (j *judging) key(key fyne.KeyName) bool {
	p, chosen := j.names.Chosen()
	switch {
	case j.byDialog() || !chosen:
		return false
	case key == fyne.KeyReturn:
		if j.commit() {
			j.onward()
		}
	case key == fyne.KeyBackspace && len(j.typed) > 0:
		j.typed = j.typed[:len(j.typed)-1]
		j.names.Grid.Refresh()
	case key == fyne.KeyDelete:
		j.typed = nil
		j.report(j.hub.Do(desk.SetMark(p.ID, j.kind(), nil)))
	default:
		return false
	}
	return true
}

func (j *judging) open(p *scoring.Player) {
	j.Focus()
	switch {
	case j.voting():
		j.ballot(p)
	case j.byRubric():
		j.markByRubric(p)
	case j.byGame():
		j.gameMarks(p)
	}
}

// onward goes to the next row, or back to the whole list if this player was searched for.
func (j *judging) onward() {
	if j.names.Typed() == "" {
		j.names.Grid.Choose(j.names.Grid.Chosen + 1)
	} else {
		j.showAll()
	}
}

func (j *judging) showAll() {
	p, chosen := j.names.Chosen()
	j.names.Clear()
	if chosen {
		j.names.Point(p.ID)
	}
	j.Focus()
}

// commit saves the mark being typed, if any, and reports whether all is well.
func (j *judging) commit() bool {
	typed := string(j.typed)
	j.typed = nil
	if typed == "" {
		return true
	}
	points, err := strconv.Atoi(typed)
	if err != nil {
		return j.report(fmt.Errorf("“%s” is not a whole number, so %s's mark was not saved.", typed, j.typedFor.Name))
	}
	return j.report(j.hub.Do(desk.SetMark(j.typedFor.ID, j.kind(), &points)))
}

func (j *judging) report(err error) bool {
	j.fault.SetError(err)
	j.names.Grid.Refresh()
	return err == nil
}

func (j *judging) ballot(voter *scoring.Player) {
	ids := append([]scoring.PlayerID{0}, j.snap.Opponents(voter.ID)...)
	names := append([]string{"(blank)"}, j.snap.Names(ids[1:])...)
	var choices [2]*kit.Select
	for i := range choices {
		choices[i] = kit.NewSelect(nil, nil)
		choices[i].Offer(names, max(slices.Index(ids, j.ballots[voter.ID][i]), 0))
	}
	(&kit.Dialog{
		Title: voter.Name + "'s ballot", OK: "Save", OnClose: j.onward,
		Body: kit.Column(kit.Field("First choice", choices[0]), kit.Field("Second choice", choices[1])),
		OnOK: func() error {
			return j.hub.Do(desk.SetBallot(voter.ID, ids[choices[0].SelectedIndex()], ids[choices[1].SelectedIndex()]))
		},
	}).Show(j.hub.Canvas())
}
